  {
    const uint own = get_sub_group_local_id();
    const uint members = (a >> 16) + 1;
    const uint first = get_sub_group_id();
    const uint apart = get_num_sub_groups();
    ${SLOTS}[first + own * apart] = x;
    ${BARRIER};
    r = ${SLOTS}[first + (own + (a & 0xffff)) % members * apart];
    ${BARRIER};
    ${SLOTS}[first + own * apart] = r;
    ${BARRIER};
    r = ${SLOTS}[first + (members - 1 - own % members) * apart];
    ${BARRIER};
  }
