  const size_t id = get_global_id(0);
  global ${R}* const result = out + ${GUARD} + id;
${OPERANDS}  ${STATEMENTS}
