  r = x;
  for (uint pass = 0; pass <= a % 5; ++pass) {
    ${SLOTS}[rank] = r;
    ${BARRIER};
    r = ${SLOTS}[(rank + 1) % size];
    ${BARRIER};
  }
