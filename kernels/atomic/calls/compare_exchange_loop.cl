r = 0;
for (int tries = 0; tries < 65536; ++tries) {
  if (${FUNCTION}${EXPLICIT}(p, &r, ${FORMULA}${ORDERS})) {
    break;
  }
}
