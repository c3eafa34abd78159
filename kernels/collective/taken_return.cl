  ${CALL}
  out[item] = r;
  if (control % 2 == 1) {
    out[items + item] = (R)(0);
    return;
  }
  x = in[items + item];
  a = arguments[items + item];
  ${CALL}
  out[items + item] = r;
