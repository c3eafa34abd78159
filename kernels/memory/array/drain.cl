for (int k = 0; k < ${PIECES}; ++k) home_${NAME}[k] = own_${NAME}[k];
