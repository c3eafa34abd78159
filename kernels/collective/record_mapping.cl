  global uint* const mapping = fenced_mapping + ${GUARD} / sizeof(uint);
  mapping[item] = get_sub_group_id();
  mapping[items + item] = get_sub_group_local_id();
  mapping[2 * items + item] = get_max_sub_group_size();
