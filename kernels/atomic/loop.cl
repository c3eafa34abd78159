for (uint trip = 0; trip <= control; ++trip, at += items) {
  ${LOAD}
  ${CALL}
  ${KEEP}
}
