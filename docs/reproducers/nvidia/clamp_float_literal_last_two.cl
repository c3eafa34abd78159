// case        clamp/float/literal_last_two, reduced by clgauntlet 0.5.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  clamp(a, (-0x0p+0f), (0x1p+0f))
// where       lane 0 of work-item 0, in groups of 1
// a           -0 (0x80000000)
// b           -0 (0x80000000)
// c           1 (0x3f800000)
// expected    -0 (0x80000000)
// actual      0 (0x00000000)
// error       only the sign of the zero is wrong
// differ      1 of 1 lane
// rule        The result is exactly one of the operands, or the constant that is named. [common-functions]
// widths      fails with float, float3, float4, float8, float16; passes with float2
// types       fails with float and with double; passes with char, uchar, short, ushort, int, uint, long, ulong
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: clamp_float_literal_last_two
build_options: -cl-std=CL1.2

[test]
name: clamp_float_literal_last_two
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0x7fffffff
arg_in: 1 buffer float[1] -0
arg_out: 0 buffer uint[1] 0x80000000
!*/

// clamp/float/literal_last_two
kernel void test0(global float* out, global const float* in_a) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    out[id] = clamp(a, (-0x0p+0f), (0x1p+0f));
  }
}
