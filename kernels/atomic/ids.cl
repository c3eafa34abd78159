const size_t items = get_global_size(0) * get_global_size(1) * get_global_size(2);
const size_t item = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) + get_global_id(0);
const size_t groups = get_num_groups(0) * get_num_groups(1) * get_num_groups(2);
const size_t group = (get_group_id(2) * get_num_groups(1) + get_group_id(1)) * get_num_groups(0) + get_group_id(0);
const size_t size = get_local_size(0) * get_local_size(1) * get_local_size(2);
const size_t rank = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
