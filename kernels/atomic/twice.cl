at += items;
${LOAD}
const ${T} second_a = a;
const ${T} second_b = b;
at = item;
${LOAD}
r = 0;
${CALL}
const ${T} first_r = r;
a = second_a;
b = second_b;
${CALL}
at += items;
${KEEP}
r = first_r;
at = item;
${KEEP}
