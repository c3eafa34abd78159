kernel void ${NAME}(${PARAMETERS}) {${DECLARATIONS}${SLOTS}
}
