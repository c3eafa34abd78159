${T} ${V};
if (${0} & 1) {${FIRST}
  ${V} = ${1};
} else {${SECOND}
  ${V} = ${2};
}
