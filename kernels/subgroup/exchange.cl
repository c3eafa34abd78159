  {
    const uint own = get_sub_group_local_id();
    const uint members = get_sub_group_size();
    const uint first = get_sub_group_id();
    const uint apart = get_num_sub_groups();
    ${SLOTS}[first + own * apart] = x;
    ${BARRIER};
    r = ${SLOTS}[first + (own + a) % members * apart];
    ${BARRIER};
    ${SLOTS}[first + own * apart] = r;
    ${BARRIER};
    r = ${SLOTS}[first + (members - 1 - own) * apart];
    ${BARRIER};
  }
