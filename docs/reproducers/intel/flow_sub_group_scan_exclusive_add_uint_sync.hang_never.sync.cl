// case        flow_sub_group_scan_exclusive_add/uint/sync.hang_never.sync, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  out6
// where       lane 0 of work-item 0, in groups of 1
// in0         1 (0x00000001)
// in7         0 (0x00000000)
// expected    0 (0x00000000)
// actual      1 (0x00000001)
// differ      1 of 4 lanes
// rule        A barrier or a collective may stand in any branch or trip that all work-items of the group take, or none. [synchronization-functions]
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_subgroups
// note        the values hold for the sub-groups that this driver chose

/*!
[config]
name: flow_sub_group_scan_exclusive_add_uint_sync.hang_never.sync
build_options: -cl-std=CL3.0

[test]
name: flow_sub_group_scan_exclusive_add_uint_sync.hang_never.sync
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 1
arg_in: 1 buffer uint[1] 0xffffffff
arg_in: 2 buffer int[1] 0
arg_out: 1 buffer uint[1] 0
!*/

// flow_sub_group_scan_exclusive_add/uint/sync.hang_never.sync
kernel void test0(global const uint* in0, global uint* out6, global const int* in7) {
  const size_t id = get_global_id(0);
  uint trace1 = in0[id];
  trace1 = sub_group_scan_exclusive_add(trace1);
  if (in7[id]) {
    while (1) {}
  }
  out6[id] = trace1;
}
