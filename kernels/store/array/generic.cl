${UNIT} private_${NAME}[${UNITS}];
${UNIT}* any_${NAME} = (global ${UNIT}*)(${START} + i * ${UNITS});
if (i % 3 == 1) any_${NAME} = local_${BUFFER} + lid * ${UNITS};
if (i % 3 == 2) any_${NAME} = private_${NAME};
${T}* ${NAME} = (${T}*)any_${NAME};
${PIECE}* own_${NAME} = (${PIECE}*)any_${NAME};
