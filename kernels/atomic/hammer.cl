${U} noise = calls[at].x;
${U} balance = 0;
for (uint trip = 0; trip < control; ++trip) {
  noise = noise * 1664525 + 1013904223;
  b = ${DRAWN};
  r = ${EXCHANGE};
  balance += as_${U}(b) - as_${U}(r);
  noise = noise * 1664525 + 1013904223;
  a = ${DRAWN};
  ${CALL}
  balance += as_${U}((${T})(${FORMULA})) - as_${U}(r);
}
results[at] = balance;
