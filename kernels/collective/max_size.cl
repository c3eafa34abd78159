kernel void ${NAME}${MAX_SIZE_SUFFIX}(global uint* fenced_size) {
  if (get_global_linear_id() == 0) {
    fenced_size[${GUARD} / sizeof(uint)] = get_max_sub_group_size();
  }
}
