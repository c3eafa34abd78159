${R} ${NAME}_call(${T} x, uint a${MEMORY_PARAMETERS}) {
  ${LOCALS}
  ${CALL}
  return r;
}
