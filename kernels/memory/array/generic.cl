${CELL} private_${NAME}[${CELLS}];
${CELL}* any_${NAME} = (global ${CELL}*)(${START} + i * ${UNITS});
if (i % 3 == 1) any_${NAME} = local_${BUFFER} + lid * ${CELLS};
if (i % 3 == 2) any_${NAME} = private_${NAME};
${T}* ${NAME} = (${T}*)any_${NAME};
${PIECE}* own_${NAME} = (${PIECE}*)any_${NAME};
