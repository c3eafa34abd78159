{
  global ${U}* const results = ${CELLS} + groups * ${LANES};
  const global ${U}4* const calls = ${IN} + groups;
  const uint control = calls[item].w;
  ${POINTER} const p = ${ADDRESS};
  size_t at = item;
  ${T} a;
  ${T} b;
  ${T} r;
  ${BODY}
}
