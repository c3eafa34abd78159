${LOAD}
${CALL}
${KEEP}
