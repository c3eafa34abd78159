// case        barrier_ring/long/global.ended_array.size33, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result: the lane is as it was before the launch, so the store may have been dropped
// expression  a private value, computed from the start value before and after the calls
// where       lane 0 of work-item 0 (local id 0 of 1 in group 0), in groups of 1
// path number 0 (0x00000000)
// start value 452332875 (0x1af60d4b)
// expected    3842634420 (0xe509f2b4)
// actual      452332875 (0x1af60d4b)
// differ      1 of 2 lanes
// rule        No work-item passes a barrier before all have reached it, and each then sees what the others wrote to the memory that the flags name. [synchronization-functions]
// types       fails with uint, uchar, short, long, float
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cles_khr_int64

/*!
[config]
name: barrier_ring_long_global.ended_array.size33
build_options: -cl-std=CL1.2

[test]
name: barrier_ring_long_global.ended_array.size33
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer long[1] -6744793940907957441
arg_in: 1 buffer uint[1] 0
arg_in: 2 buffer uint[2] 0 0x1af60d4b
arg_in: 3 buffer uint[1] 0x1af60d4b
arg_in: 4 buffer long[1] 0
arg_in: 5 uint 1
arg_out: 3 buffer uint[1] 0xe509f2b4
!*/

// barrier_ring/long/global.ended_array.size33
kernel void test0(global const long* in, global const uint* arguments, global const uint* controls, global uint* side_values, global long* all_far, uint far_stride) {
  const uint rank = get_local_id(0);
  const uint size = get_local_size(0);
  long r = (long)(0);
  const uint items = get_global_size(0);
  const uint item = get_global_id(0);
  const uint group = get_group_id(0);
  const uint noise = controls[items + item];
  global long* const far = all_far + group * far_stride;
  long x = in[item];
  uint a = arguments[item];
  uint picked;
  {
    uint table[4] = {noise, noise * 3, noise * 5, noise * 7};
    table[noise / 4 % 4] = ~noise;
    picked = table[2];
  }
  r = x;
  for (uint pass = 0; pass <= a % 5; ++pass) {
    far[rank] = r;
    barrier(CLK_GLOBAL_MEM_FENCE);
    r = far[(rank + 1) % size];
    barrier(CLK_GLOBAL_MEM_FENCE);
  }
  side_values[item] = picked;
}
