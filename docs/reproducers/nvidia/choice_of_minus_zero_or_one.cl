// case        hunt/seed101/11580, reduced by clgauntlet 0.6.0 with the seed 101
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  out16
// where       lane 0 of work-item 0, in groups of 1
// in0         0 (0x00000000)
// in17        0 (0x00000000)
// expected    -0 (0x80000000)
// actual      0 (0x00000000)
// differ      1 of 1 lane
// rule        The program is defined for these inputs, and has one right result. [the-opencl-c-programming-language]
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: choice_of_minus_zero_or_one
build_options: -cl-std=CL1.2

[test]
name: choice_of_minus_zero_or_one
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer float[1] 0
arg_in: 1 buffer uint[1] 0x7fffffff
arg_in: 2 buffer float[1] 0
arg_out: 1 buffer uint[1] 0x80000000
!*/

// hunt/seed101/11580
kernel void test0(global const float* in0, global float* out16, global const float* in17) {
  const size_t id = get_global_id(0);
  out16[id] = (in0[id] >= in17[id]) ? (-0x0p+0f) : (0x1p+0f);
}
