${CELL} private_${NAME}[${CELLS}];
private ${T}* ${NAME} = (private ${T}*)private_${NAME};
private ${PIECE}* own_${NAME} = (private ${PIECE}*)private_${NAME};
