  out[items + item] = out[2 * items + item] = (R)(0);
  for (uint call = 0; call < 3; ++call) {
    if (call == 1 && control == 1) {
      continue;
    }
    if (call == 1 && control == 2) {
      break;
    }
    x = in[call * items + item];
    a = arguments[call * items + item];
    ${CALL}
    out[call * items + item] = r;
    if (control == 3) {
      break;
    }
  }
