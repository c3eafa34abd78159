// case        loop_sequence/uint/uniform.unroll4.uniform, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result: the lane is as it was before the launch, so the store may have been dropped
// expression  out5
// where       lane 0 of work-item 0, in groups of 2
// in0         0 (0x00000000)
// in6         0 (0x00000000)
// in8         11 (0x0000000b)
// expected    0 (0x00000000)
// actual      4294967295 (0xffffffff)
// differ      2 of 4 lanes
// rule        A loop gives what its trips give one after the other, as in C99. [the-opencl-c-programming-language]
// work-items  fails with 2 in groups of 2, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: loop_sequence_uint_uniform.unroll4.uniform
build_options: -cl-std=CL1.2

[test]
name: loop_sequence_uint_uniform.unroll4.uniform
kernel_name: test0
dimensions: 1
global_size: 2 1 1
local_size: 2 1 1
arg_in: 0 buffer uint[2] repeat 0
arg_in: 1 buffer uint[2] repeat 90
arg_in: 2 buffer uint[2] repeat 0
arg_in: 3 buffer uint[1] 11
arg_in: 4 buffer uint[2] repeat 90
arg_out: 1 buffer uint[2] repeat 0
arg_out: 4 buffer uint[2] repeat 0
!*/

// loop_sequence/uint/uniform.unroll4.uniform
kernel void test0(global const uint* in0, global uint* out5, global const uint* in6, global const uint* in8, global uint* out11) {
  const size_t id = get_global_id(0);
  uint v1 = in0[id];
  for (uint t4 = 0U; t4 < 11U; t4 = t4 + 1U) {
    v1 = v1 * 5U;
  }
  out5[id] = v1;
  uint v7 = in6[id];
  #pragma unroll 4
  for (uint t10 = 0U; t10 < in8[0]; t10 = 11U) {
    v7 = v7 * 5U;
  }
  out11[id] = v7;
}
