// case        sign/float/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  sign(a)
// where       lane 0 of work-item 0, in groups of 1
// a           -0 (0x80000000)
// expected    -0 (0x80000000)
// actual      0 (0x00000000)
// error       only the sign of the zero is wrong
// differ      1 of 1 lane
// rule        sign is 1 or -1. It keeps a zero with its sign, and gives 0 for a NaN. [common-functions]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with float and with double
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: sign_float_buffer
build_options: -cl-std=CL1.2

[test]
name: sign_float_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0x7fffffff
arg_in: 1 buffer float[1] -0
arg_out: 0 buffer uint[1] 0x80000000
!*/

// sign/float/buffer
kernel void test0(global float* out, global const float* in_a) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    out[id] = sign(a);
  }
}
