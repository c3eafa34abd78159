${DECLARATION}
for (size_t location = share; location < ${LOCATIONS}; location += ${ROLES}) {
  near.values[location * size + rank] = 0;
}
barrier(CLK_LOCAL_MEM_FENCE);
${THREADS}
barrier(CLK_LOCAL_MEM_FENCE);
for (size_t location = share; location < ${LOCATIONS}; location += ${ROLES}) {
  cells[location * instances + instance] = near.values[location * size + rank];
}
