// case        flow_barrier/uint/if_all.sync.return_never.end, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result: the lane is as it was before the launch, so the store may have been dropped
// expression  out4
// where       lane 0 of work-item 0, in groups of 2
// in2         0 (0x00000000)
// in9         1 (0x00000001)
// in10        0 (0x00000000)
// expected    0 (0x00000000)
// actual      4294967295 (0xffffffff)
// differ      2 of 2 lanes
// rule        A barrier or a collective may stand in any branch or trip that all work-items of the group take, or none. [synchronization-functions]
// work-items  fails with 2 in groups of 2, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: flow_barrier_uint_if_all.sync.return_never.end
build_options: -cl-std=CL1.2

[test]
name: flow_barrier_uint_if_all.sync.return_never.end
kernel_name: test0
dimensions: 1
global_size: 2 1 1
local_size: 2 1 1
arg_in: 0 buffer uint[2] repeat 0
arg_in: 1 buffer uint[2] repeat 90
arg_in: 2 buffer int[2] repeat 1
arg_in: 3 buffer int[2] repeat 0
arg_out: 1 buffer uint[2] repeat 0
!*/

// flow_barrier/uint/if_all.sync.return_never.end
kernel void test0(global const uint* in2, global uint* out4, global const int* in9, global const int* in10) {
  const size_t id = get_global_id(0);
  if (in9[id]) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (in10[id]) {
      return;
    }
  }
  out4[id] = in2[id];
}
