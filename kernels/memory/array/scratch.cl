local ${T}* ${NAME} = (local ${T}*)local_${BUFFER};
