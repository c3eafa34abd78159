const size_t size = get_local_size(0) * get_local_size(1) * get_local_size(2);
const size_t lid = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
const size_t first = get_group_id(0) * size, i = first + lid;
