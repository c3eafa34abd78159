  x = in[group];
  ${CALL}
  out[item] = r;
