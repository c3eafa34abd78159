  uint kept[4] = {noise, noise * 3, noise * 5, noise * 7};
  const uint4 shifted = (uint4)(noise) >> (uint4)(1, 2, 3, 4);
  uint chosen = 9;
  if (noise % 2 == 1) {
    chosen = noise * 961 + 1;
  }
  ${REJOIN}${CALL}
  out[item] = r;
  kept[noise / 4 % 4] += chosen;
  x = in[items + item];
  a = arguments[items + item];
  ${CALL}
  out[items + item] = r;
  side_values[item] = kept[noise / 16 % 4] + (shifted.x ^ shifted.w) + chosen;
