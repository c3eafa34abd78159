// case        hunt/seed105/21515, reduced by clgauntlet 0.6.0 with the seed 105
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  out9
// where       lane 0 of work-item 0, in groups of 1
// in10.s0     0 (0x0000000000000000)
// expected    1 (0x0000000000000001)
// actual      0 (0x0000000000000000)
// differ      1 of 2 lanes
// rule        The program is defined for these inputs, and has one right result. [the-opencl-c-programming-language]
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cles_khr_int64

/*!
[config]
name: mask_and_own_lane
build_options: -cl-std=CL1.2

[test]
name: mask_and_own_lane
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer long2[1] -2 -1
arg_in: 1 buffer long2[1] 0 1
arg_out: 0 buffer long2[1] 1 0
!*/

// hunt/seed105/21515
kernel void test0(global long2* out9, global const long2* in10) {
  const size_t id = get_global_id(0);
  out9[id] = in10[id].s1 & (!in10[id]);
}
