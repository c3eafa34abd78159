for (size_t lane = rank; lane < ${LANES}; lane += size) {
  ${COPY_IN}
}
barrier(CLK_LOCAL_MEM_FENCE);
${CASES}
barrier(CLK_LOCAL_MEM_FENCE);
for (size_t lane = rank; lane < ${LANES}; lane += size) {
  ${COPY_OUT}
}
