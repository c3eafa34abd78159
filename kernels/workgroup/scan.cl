  r = x;
  for (uint span = 1; span < size; span *= 2) {
    ${SLOTS}[rank] = r;
    ${BARRIER};
    if (rank >= span) {
      r += ${SLOTS}[rank - span];
    }
    ${BARRIER};
  }
