  ${CALL}
  out[item] = r;
