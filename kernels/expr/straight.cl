  {
${STATEMENTS}    ${OUTPUT} = ${EXPRESSION};
  }
