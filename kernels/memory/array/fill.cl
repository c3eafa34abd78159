${CONST}global ${PIECE}* home_${NAME} = (${CONST}global ${PIECE}*)(${START} + i * ${UNITS});
for (int k = 0; k < ${PIECES}; ++k) own_${NAME}[k] = home_${NAME}[k];
