if (as_${U}(b) != 0) {
  r = atomic_load${EXPLICIT}(p${ORDER});
} else {
  r = atomic_exchange${EXPLICIT}(p, a${ORDER});
}
