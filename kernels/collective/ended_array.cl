  uint picked;
  {
    uint table[4] = {noise, noise * 3, noise * 5, noise * 7};
    table[noise / 4 % 4] = ~noise;
    picked = table[2];
  }
  ${CALL}
  out[item] = r;
  side_values[item] = picked;
