r = 0;
for (int tries = 0; tries < 65536; ++tries) {
  b = r;
  r = ${FUNCTION}(p, b, ${FORMULA});
  if (r == b) {
    break;
  }
}
