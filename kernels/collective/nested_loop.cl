  for (uint outer = 0; outer < 4; outer += 2) {
    out[(outer + 1) * items + item] = (R)(0);
    for (uint call = outer; call <= outer + control % 2; ++call) {
      x = in[call * items + item];
      a = arguments[call * items + item];
      ${CALL}
      out[call * items + item] = r;
    }
  }
