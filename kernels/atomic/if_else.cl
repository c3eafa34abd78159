if (control % 2 == 1) {
  ${LOAD}
  ${CALL}
  ${KEEP}
} else {
  at += items;
  ${LOAD}
  ${CALL}
  ${KEEP}
}
