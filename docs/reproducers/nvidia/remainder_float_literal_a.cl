// case        remainder/float/literal_a, reduced by clgauntlet 0.5.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// timeout     no answer for 3 s
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: remainder_float_literal_a
build_options: -cl-std=CL1.2

[test]
name: remainder_float_literal_a
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xffffffff
arg_in: 1 buffer float[1] 1
arg_out: 0 buffer uint[1] 0
!*/

// remainder/float/literal_a
kernel void test0(global float* out, global const float* in_b) {
  const size_t id = get_global_id(0);
  {
    const float b = in_b[id];
    out[id] = remainder((0x1.fffffep+127f), b);
  }
}
