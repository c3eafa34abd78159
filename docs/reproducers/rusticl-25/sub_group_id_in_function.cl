// driver      rusticl 25.0.7
// crash       a segmentation fault, when a function that is called twice asks for the sub-group's id
// rule        The sub-group queries may be called from any function. [table-subgroup-work-item-functions]
// needs       __opencl_c_subgroups

/*!
[config]
name: sub_group_id_in_function
build_options: -cl-std=CL3.0

[test]
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[2] 7 7
arg_out: 0 buffer uint[2] 1 1
!*/

uint sum(void) {
  const uint rank = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
  const uint size = get_local_size(0) * get_local_size(1) * get_local_size(2);
  return rank + size + get_sub_group_id();
}

kernel void test0(global uint* out) {
  out[0] = sum();
  out[1] = sum();
}
