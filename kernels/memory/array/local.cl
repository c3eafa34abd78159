local ${T}* ${NAME} = (local ${T}*)(local_${BUFFER} + ${LOCAL_OWNER} * ${CELLS});
local ${PIECE}* own_${NAME} = (local ${PIECE}*)(local_${BUFFER} + lid * ${CELLS});
