  const T second_x = in[items + item];
  const uint second_a = arguments[items + item];
  ${CALL}
  const R first_r = r;
  x = second_x;
  a = second_a;
  ${CALL}
  out[item] = first_r;
  out[items + item] = r;
