// case        flow_barrier/uint/switch_divergent.end.sync, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// fail        stray write: the lane had to keep its value
// expression  out9
// where       lane 0 of work-item 1, in groups of 2
// in0         3 (0x00000003)
// in2         0 (0x00000000)
// expected    1515870810 (0x5a5a5a5a)
// actual      0 (0x00000000)
// differ      2 of 6 lanes
// rule        A kernel changes only the memory that its statements store to. [operators-assignment]
// work-items  fails with 2 in groups of 2, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: flow_barrier_uint_switch_divergent.end.sync
build_options: -cl-std=CL1.2

[test]
name: flow_barrier_uint_switch_divergent.end.sync
kernel_name: test0
dimensions: 1
global_size: 2 1 1
local_size: 2 1 1
arg_in: 0 buffer uint[2] 1 3
arg_in: 1 buffer uint[2] repeat 0
arg_in: 2 buffer uint[2] repeat 90
arg_in: 3 buffer uint[2] 0xffffffff 0x5a5a5a5a
arg_in: 4 buffer uint[2] 0xffffffff 0x5a5a5a5a
arg_out: 2 buffer uint[2] repeat 0
arg_out: 3 buffer uint[2] 0 0x5a5a5a5a
arg_out: 4 buffer uint[2] 0 0x5a5a5a5a
!*/

// flow_barrier/uint/switch_divergent.end.sync
kernel void test0(global const uint* in0, global const uint* in2, global uint* out4, global uint* out9, global uint* out11) {
  const size_t id = get_global_id(0);
  switch (in0[id] & 3U) {
    case 0: {}
    case 1: {
      out9[id] = in2[id];
    }
    case 2: {
      out11[id] = in2[id];
    }
    case 3: {}
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out4[id] = in2[id];
}
