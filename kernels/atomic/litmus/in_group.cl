const size_t size = get_local_size(0) / ${ROLES};
const size_t instances = get_global_size(0) / ${ROLES};
const size_t share = get_local_id(0) / size;
const uint role = (share + get_group_id(0)) % ${ROLES};
const size_t rank = get_local_id(0) % size;
const size_t instance = get_group_id(0) * size + rank;
${THREADS}
