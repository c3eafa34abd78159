kernel void ${NAME}(${PARAMETERS}) {
  const size_t id = get_global_id(0);${BODY}
}
