// driver      rusticl 25.0.7
// fail        when sub-groups pass different numbers of sub-group barriers, some work-items store nothing
// rule        Only the work-items of a sub-group have to reach its barrier. [synchronization-functions]
// needs       __opencl_c_subgroups

/*!
[config]
name: sub_group_barrier_in_loop
build_options: -cl-std=CL3.0

[test]
kernel_name: test0
dimensions: 1
global_size: 64 1 1
local_size: 64 1 1
arg_in: 0 buffer int[64] repeat 0
arg_out: 0 buffer int[64] repeat 1
!*/

kernel void test0(global int* out) {
  for (uint k = 0; k < get_sub_group_id(); ++k) sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
  out[get_global_id(0)] = 1;
}
