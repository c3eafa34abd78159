kernel void ${NAME}(global uchar* restrict out, ${INPUT_SPACE} const uchar* restrict in${PARAMETERS}) {
  const size_t id = get_global_id(0);
${SLOTS}}
