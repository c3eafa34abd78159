  if (control % 2 == 0) {
    ${CALL}
    out[item] = r;
    out[items + item] = (R)(0);
  } else {
    x = in[items + item];
    a = arguments[items + item];
    ${CALL}
    out[item] = (R)(0);
    out[items + item] = r;
  }
