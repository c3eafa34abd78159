// driver      Portable Computing Language 7.1
// fail        sub-groups that do not take the branch get a result of the scan too
// rule        Only the work-items of one sub-group have to meet a sub-group function together. [sub-group-functions]
// needs       __opencl_c_subgroups

/*!
[config]
name: branch_around_sub_group_function
build_options: -cl-std=CL3.0

[test]
kernel_name: test0
dimensions: 2
global_size: 4 2 1
local_size: 4 2 1
arg_in: 0 buffer int[8] repeat -2
arg_out: 0 buffer int[8] repeat 1
arg_in: 1 buffer int[8] repeat 0
arg_in: 2 buffer int[8] repeat 1
!*/

kernel void test0(global int* out, global int* sums, global const int* ones) {
  const size_t id = get_global_linear_id();
  int sum = 0;
  if (get_sub_group_id() == 1) {
    sum = sub_group_scan_inclusive_add(ones[id]);
  }
  sums[id] = sum;
  barrier(CLK_GLOBAL_MEM_FENCE);
  out[id] = sums[id] == (get_sub_group_id() == 1 ? get_sub_group_local_id() + 1 : 0);
}
