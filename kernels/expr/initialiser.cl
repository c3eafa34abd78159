  {
${STATEMENTS}    const ${R} known = ${EXPRESSION};
    ${OUTPUT}[id] = known;
  }
