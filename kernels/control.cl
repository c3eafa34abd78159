kernel void control(global uint* out) { out[get_global_id(0)] = 1; }
