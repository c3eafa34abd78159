// case        chain_sub_sat/uint/mul_hi.a, reduced by clgauntlet 0.5.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  out3
// where       lane 0 of work-item 0, in groups of 1
// in0         3468689408 (0xcec00000)
// in1         65536 (0x00010000)
// in2         0 (0x00000000)
// expected    52928 (0x0000cec0)
// actual      0 (0x00000000)
// differ      1 of 1 lane
// rule        Each operation gives its own exact result, whichever one feeds it. [operators]
// widths      fails with uint and with uint2
// types       fails with uint; passes with int, long, ulong, char, uchar, short, ushort
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: chain_sub_sat_uint_mul_hi.a
build_options: -cl-std=CL1.2

[test]
name: chain_sub_sat_uint_mul_hi.a
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xcec00000
arg_in: 1 buffer uint[1] 0x00010000
arg_in: 2 buffer uint[1] 0
arg_in: 3 buffer uint[1] 0xffff313f
arg_out: 3 buffer uint[1] 52928
!*/

// chain_sub_sat/uint/mul_hi.a
kernel void test0(global const uint* in0, global const uint* in1, global const uint* in2, global uint* out3) {
  const size_t id = get_global_id(0);
  out3[id] = sub_sat(mul_hi(in0[id], in1[id]), in2[id]);
}
