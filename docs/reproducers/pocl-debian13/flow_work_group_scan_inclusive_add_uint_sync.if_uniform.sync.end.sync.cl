// case        flow_work_group_scan_inclusive_add/uint/sync.if_uniform.sync.end.sync, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 6.0+debian
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  out9
// where       lane 0 of work-item 1, in groups of 4
// in0         1 (0x00000001)
// in10        0 (0x00000000)
// expected    2 (0x00000002)
// actual      1 (0x00000001)
// differ      3 of 4 lanes
// rule        A barrier or a collective may stand in any branch or trip that all work-items of the group take, or none. [synchronization-functions]
// work-items  fails with 4 in groups of 4, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable
// needs       __opencl_c_work_group_collective_functions

/*!
[config]
name: flow_work_group_scan_inclusive_add_uint_sync.if_uniform.sync.end.sync
build_options: -cl-std=CL3.0

[test]
name: flow_work_group_scan_inclusive_add_uint_sync.if_uniform.sync.end.sync
kernel_name: test0
dimensions: 1
global_size: 4 1 1
local_size: 4 1 1
arg_in: 0 buffer uint[4] repeat 1
arg_in: 1 buffer uint[4] repeat 90
arg_in: 2 buffer int[4] repeat 0
arg_out: 1 buffer uint[4] 1 2 3 4
!*/

// flow_work_group_scan_inclusive_add/uint/sync.if_uniform.sync.end.sync
kernel void test0(global const uint* in0, global uint* out9, global const int* in10) {
  const size_t id = get_global_id(0);
  if (in10[id]) {
    uint v6 = work_group_scan_inclusive_add(in0[id]);
  }
  uint v7 = work_group_scan_inclusive_add(in0[id]);
  out9[id] = v7;
}
