  {
    ${E} ${NAMES};
${SLOTS}    ${OUTPUT} = (${R})(${LANES});
  }
