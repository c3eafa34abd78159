  {
${STATEMENTS}    const ${R} known = ${EXPRESSION};
    ${OUTPUT} = known;
  }
