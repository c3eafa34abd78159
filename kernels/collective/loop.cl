  uint carried = noise;
  uint call = 0;
  for (; call < control; ++call) {
    x = in[call * items + item];
    a = arguments[call * items + item];
    ${CALL}
    out[call * items + item] = r;
    carried = carried * 31 + call;
  }
  for (; call < 3; ++call) {
    out[call * items + item] = (R)(0);
  }
  side_values[item] = carried;
