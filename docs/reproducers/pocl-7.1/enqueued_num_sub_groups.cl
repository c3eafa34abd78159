// driver      Portable Computing Language 6.0 and 7.1
// fail        get_enqueued_num_sub_groups() is 1 in a group that has 2 sub-groups
// rule        With uniform work-groups, it equals get_num_sub_groups(). [table-subgroup-work-item-functions]
// needs       __opencl_c_subgroups

/*!
[config]
name: enqueued_num_sub_groups
build_options: -cl-std=CL3.0

[test]
kernel_name: test0
dimensions: 2
global_size: 4 2 1
local_size: 4 2 1
arg_in: 0 buffer int[8] repeat -2
arg_out: 0 buffer int[8] repeat 1
!*/

kernel void test0(global int* out) {
  out[get_global_linear_id()] = get_enqueued_num_sub_groups() == get_num_sub_groups();
}
