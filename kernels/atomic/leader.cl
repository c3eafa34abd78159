if (get_local_id(0) == 0) {
  ${LOAD}
  ${CALL}
  ${KEEP}
}
