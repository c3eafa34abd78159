${CONST}${HOME} ${T}* ${NAME} = (${CONST}${HOME} ${T}*)(${START} + ${OWNER} * ${UNITS});
