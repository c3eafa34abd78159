// case        chain_range/int2/hadd_lowest.literal, reduced by clgauntlet 0.6.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H100 80GB HBM3
// fail        wrong result
// expression  out14
// where       lane 0 of work-item 0, in groups of 1
// in12.s0     0 (0x00000000)
// expected    0 (0x00000000)
// actual      -1 (0xffffffff)
// differ      2 of 2 lanes
// rule        Each operation gives its own exact result, whatever is known of its operand. [operators]
// widths      fails with int2; passes with int
// types       fails with int2; passes with long2 and with short2
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: chain_range_int2_hadd_lowest.literal
build_options: -cl-std=CL1.2

[test]
name: chain_range_int2_hadd_lowest.literal
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int2[1] 0 0
arg_in: 1 buffer int2[1] -1 -1
arg_out: 1 buffer int2[1] 0 0
!*/

// chain_range/int2/hadd_lowest.literal
kernel void test0(global const int2* in12, global int2* out14) {
  const size_t id = get_global_id(0);
  out14[id] = hadd((in12[id] & ((int2)(2147483647))), ((int2)(-2147483647 - 1))) > ((int2)(100));
}
