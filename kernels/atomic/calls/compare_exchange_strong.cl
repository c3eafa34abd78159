{
  ${EXPECTED_SPACE} ${T}* const expected = ${EXPECTED};
  *expected = b;
  const bool is_done = atomic_compare_exchange_strong${EXPLICIT}(p, expected, a${ORDERS});
  r = *expected;
  r = is_done == (${MATCHES}) ? r : as_${T}(~as_${U}(r));
}
