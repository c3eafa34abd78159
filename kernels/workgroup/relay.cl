  near[rank] = x;
  ${BARRIER};
  far[rank] = near[size - 1 - rank];
  ${BARRIER};
  near[rank] = far[(rank + a) % size];
  barrier(0);
  ${BARRIER};
  r = near[(rank + 1) % size];
  ${BARRIER};
