// case        get_num_groups/uint/literal_past_third.wide, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  out2
// where       lane 0 of work-item 0, in groups of 1
// expected    1 (0x00000001)
// actual      0 (0x00000000)
// differ      1 of 1 lane
// rule        The work-item functions describe the launch. For a dimension that it does not have, a size is 1 and an id or an offset is 0. [work-item-functions]
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: get_num_groups_uint_literal_past_third.wide
build_options: -cl-std=CL1.2

[test]
name: get_num_groups_uint_literal_past_third.wide
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xfffffffe
arg_out: 0 buffer uint[1] 1
!*/

// get_num_groups/uint/literal_past_third.wide
kernel void test0(global uint* out2) {
  const size_t id = get_global_id(0);
  out2[id] = (uint)get_num_groups(4294967295U);
}
