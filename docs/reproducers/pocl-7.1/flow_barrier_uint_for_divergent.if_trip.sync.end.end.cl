// case        flow_barrier/uint/for_divergent.if_trip.sync.end.end, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  out5
// where       lane 0 of work-item 0, in groups of 36
// in3         1 (0x00000001)
// in8         5 (0x00000005)
// expected    4 (0x00000004)
// actual      2 (0x00000002)
// differ      31 of 36 lanes
// rule        A barrier or a collective may stand in any branch or trip that all work-items of the group take, or none. [synchronization-functions]
// work-items  fails with 36 in groups of 36, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: flow_barrier_uint_for_divergent.if_trip.sync.end.end
build_options: -cl-std=CL1.2

[test]
name: flow_barrier_uint_for_divergent.if_trip.sync.end.end
kernel_name: test0
dimensions: 1
global_size: 36 1 1
local_size: 36 1 1
arg_in: 0 buffer uint[36] repeat 1
arg_in: 1 buffer uint[36] repeat 90
arg_in: 2 buffer uint[36] 5 5 4 3 5 5 3 5 4 3 5 3 3 5 3 5 3 3 5 5 3 3 5 4 5 3 5 2 2 5 2 4 \
    2 5 5 2
arg_out: 1 buffer uint[36] 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 2 2 4 2 4 \
    2 4 4 2
!*/

// flow_barrier/uint/for_divergent.if_trip.sync.end.end
kernel void test0(global const uint* in3, global uint* out5, global const uint* in8) {
  const size_t id = get_global_id(0);
  uint trace4 = in3[id];
  for (uint t2 = 0U; t2 < in8[id]; t2 = t2 + 1U) {
    out5[id] = trace4;
    if (t2 < 2U) {
      barrier(CLK_LOCAL_MEM_FENCE);
      trace4 = trace4 * 2U;
    }
  }
}
