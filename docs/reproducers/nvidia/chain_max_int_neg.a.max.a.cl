// case        chain_max/int/neg.a.max.a, reduced by clgauntlet 0.5.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  out3
// where       lane 0 of work-item 0, in groups of 1
// in0         1 (0x00000001)
// in1         0 (0x00000000)
// in2         0 (0x00000000)
// expected    0 (0x00000000)
// actual      1 (0x00000001)
// differ      1 of 1 lane
// rule        Each operation gives its own exact result, whichever one feeds it. [operators]
// types       fails with int, char, uchar, short, ushort; passes with uint, long, ulong
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: chain_max_int_neg.a.max.a
build_options: -cl-std=CL1.2

[test]
name: chain_max_int_neg.a.max.a
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] 1
arg_in: 1 buffer int[1] 0
arg_in: 2 buffer int[1] 0
arg_in: 3 buffer int[1] -1
arg_out: 3 buffer int[1] 0
!*/

// chain_max/int/neg.a.max.a
kernel void test0(global const int* in0, global const int* in1, global const int* in2, global int* out3) {
  const size_t id = get_global_id(0);
  out3[id] = max(max((-in0[id]), in1[id]), in2[id]);
}
