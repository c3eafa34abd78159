// case        idiom_reassociation/float/literal_scaling, reduced by clgauntlet 0.5.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  const float first = a * (float)4; first * (float)0.25f
// where       lane 0 of work-item 0, in groups of 1
// a           3.4028234663852886e+38 (0x7f7fffff)
// expected    inf (0x7f800000)
// actual      3.4028234663852886e+38 (0x7f7fffff)
// differ      1 of 1 lane
// rule        Each step is correctly rounded in its turn, unless a build option allows another order. [relative-error-as-ulps]
// widths      fails with float and with float4
// types       fails with float; passes with double
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: idiom_reassociation_float_literal_scaling
build_options: -cl-std=CL1.2

[test]
name: idiom_reassociation_float_literal_scaling
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer float[1] -1.1754942106924411e-38
arg_in: 1 buffer float[1] 3.4028234663852886e+38
arg_out: 0 buffer float[1] inf
!*/

// idiom_reassociation/float/literal_scaling
kernel void test0(global float* out, global const float* in_a) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    const float first = a * (float)4;
    out[id] = first * (float)0.25f;
  }
}
