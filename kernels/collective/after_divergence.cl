  uint stirred = noise;
  for (uint step = 0; step < noise % 4; ++step) {
    stirred = stirred * 31 + step;
  }
  if (noise / 4 % 2 == 0) {
    side_values[item] = stirred;
  }
  ${REJOIN}${CALL}
  if (noise / 4 % 2 == 1) {
    side_values[item] = stirred;
  }
  out[item] = r;
