const size_t i = get_global_id(0), lid = get_local_id(0), size = get_local_size(0), first = i - lid;
