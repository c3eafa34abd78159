  ${LOCALS}
  const uint items = get_global_size(0) * get_global_size(1) * get_global_size(2);
#if __OPENCL_VERSION__ >= 110
  const uint item = ((get_global_id(2) - get_global_offset(2)) * get_global_size(1) +
                     get_global_id(1) - get_global_offset(1)) * get_global_size(0) +
                    get_global_id(0) - get_global_offset(0);
#else
  const uint item = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) + get_global_id(0);
#endif
  const uint group = (get_group_id(2) * get_num_groups(1) + get_group_id(1)) * get_num_groups(0) + get_group_id(0);
  global R* const out = fenced_out + ${GUARD} / sizeof(R);
  global uint* const side_values = fenced_side_values + ${GUARD} / sizeof(uint);
  const uint control = controls[${CONTROL_INDEX}];
  const uint noise = controls[items + item];
  ${SET_UP}
  T x = in[item];
  uint a = arguments[item];
  ${BODY}
