  {
    const size_t at = id;
${STATEMENTS}    ((global ${R}*)(out + ${OUTPUT}))[id] = ${EXPRESSION};
  }
