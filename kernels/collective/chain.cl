  const uint second_a = arguments[items + item];
  ${CALL}
  x = r;
  a = second_a;
  ${CALL}
  out[item] = x;
  out[items + item] = r;
