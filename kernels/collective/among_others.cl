  const uint before = ${SCOPE}_scan_inclusive_add(3u);
  ${CALL}
  const uint after = ${SCOPE}_reduce_max(before);
  out[item] = r;
  side_values[item] = before + (after << 16);
