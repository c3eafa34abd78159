${T} ${1} = ${START};
for (int trip = 0; trip < (int)(${0} & 7); ++trip) {${FIRST}
  ${1} = ${2};
}
const ${T} ${V} = ${1};
