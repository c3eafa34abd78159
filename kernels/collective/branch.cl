  if (control % 2 == 1) {
    ${CALL}
  }
  out[item] = r;
