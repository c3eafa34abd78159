  if (noise > INT_MAX) {
    return;
  }
  ${CALL}
  out[item] = r;
