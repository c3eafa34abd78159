for (uint turn = 0; turn < turns; ++turn) {
  event_t event = ${FUNCTION}(tile, data + turn * size * stride, size${STRIDE}, 0);
  wait_group_events(1, &event);
  other[turn * size + lid] = tile[size - 1 - lid];
  barrier(CLK_LOCAL_MEM_FENCE);
}
