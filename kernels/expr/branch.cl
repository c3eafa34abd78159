  {
    ${R} folded = ${START};
    if (id % 3 != 1) {
      const size_t at = id;
${STATEMENTS}      folded ${FOLD} ${EXPRESSION};
    }
    ${OUTPUT} = folded;
  }
