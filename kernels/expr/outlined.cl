void ${NAME}_body(${PARAMETERS}, const size_t id) {
${SLOTS}}
kernel void ${NAME}(${PARAMETERS}) { ${NAME}_body(out, in, get_global_id(0)); }
