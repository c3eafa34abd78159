local ${T}* ${NAME} = (local ${T}*)(local_${BUFFER} + ${LOCAL_OWNER} * ${UNITS});
local ${PIECE}* own_${NAME} = (local ${PIECE}*)(local_${BUFFER} + lid * ${UNITS});
