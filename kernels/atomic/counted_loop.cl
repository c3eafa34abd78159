for (uint trip = 0; trip < 4; ++trip, at += items) {
  ${LOAD}
  ${CALL}
  ${KEEP}
}
