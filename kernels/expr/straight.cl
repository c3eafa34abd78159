  {
${STATEMENTS}    ${OUTPUT}[id] = ${EXPRESSION};
  }
