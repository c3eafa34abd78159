  {
    ${R} folded = ${START};
    for (uint trip = 0; trip * trip < (uint)id % 64; ++trip) {
      const size_t at = (id + trip) % ${ITEMS};
${STATEMENTS}      folded ${FOLD} ${EXPRESSION};
    }
    ${OUTPUT} = folded;
  }
