if (control % 2 == 1) {
  ${LOAD}
  ${CALL}
  ${KEEP}
}
