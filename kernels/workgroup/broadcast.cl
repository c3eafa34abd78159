  if (rank == a) {
    ${SLOTS}[0] = x;
  }
  ${BARRIER};
  r = ${SLOTS}[0];
  ${BARRIER};
