  ${SLOTS}[rank] = x;
  for (uint left = size; left > 1; left = (left + 1) / 2) {
    ${BARRIER};
    if (rank < left / 2) {
      ${SLOTS}[rank] += ${SLOTS}[rank + (left + 1) / 2];
    }
  }
  ${BARRIER};
  r = ${SLOTS}[0];
  ${BARRIER};
