for (uint turn = 0; turn < turns; ++turn) {
  tile[size - 1 - lid] = other[turn * size + lid];
  barrier(CLK_LOCAL_MEM_FENCE);
  event_t event = ${FUNCTION}(data + turn * size * stride, tile, size${STRIDE}, 0);
  wait_group_events(1, &event);
  barrier(CLK_LOCAL_MEM_FENCE);
}
