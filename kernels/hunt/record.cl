struct ${V}_record { ${T3} before; ${T} member; ${T4} after; };
const struct ${V}_record ${V}_pair[2] = {{${3}, ${1}, ${4}}, {${3}, ${2}, ${4}}};
const struct ${V}_record ${V}_copy = ${V}_pair[${0} & 1];
const ${T} ${V} = ${V}_copy.member;
