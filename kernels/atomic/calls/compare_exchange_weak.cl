{
  ${EXPECTED_SPACE} ${T}* const expected = ${EXPECTED};
  *expected = b;
  bool is_done;
  int tries = 0;
  do {
    is_done = atomic_compare_exchange_weak${EXPLICIT}(p, expected, a${ORDERS});
    r = *expected;
  } while (!is_done && ${MATCHES} && ++tries < 65536);
  r = is_done == (${MATCHES}) ? r : as_${T}(~as_${U}(r));
}
