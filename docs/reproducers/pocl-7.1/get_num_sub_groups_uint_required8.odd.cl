// case        get_num_sub_groups/uint/required8.odd, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  out0
// where       lane 0 of work-item 0, in groups of 1
// expected    1 (0x00000001)
// actual      0 (0x00000000)
// differ      1 of 4 lanes
// rule        With cl_intel_required_subgroup_size, the largest sub-group has the required size, and the queries agree with each other. [table-subgroup-work-item-functions]
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_subgroups, cl_intel_required_subgroup_size
// note        the values hold for the sub-groups that this driver chose

/*!
[config]
name: get_num_sub_groups_uint_required8.odd
build_options: -cl-std=CL3.0

[test]
name: get_num_sub_groups_uint_required8.odd
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xfffffffe
arg_out: 0 buffer uint[1] 1
!*/

#pragma OPENCL EXTENSION cl_khr_subgroups : enable

// get_num_sub_groups/uint/required8.odd
__attribute__((intel_reqd_sub_group_size(8)))
kernel void test0(global uint* out0) {
  const size_t id = get_global_id(0);
  out0[id] = get_num_sub_groups();
}
