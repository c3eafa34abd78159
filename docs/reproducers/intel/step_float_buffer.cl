// case        step/float/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  step(a, b)
// where       lane 0 of work-item 4, in groups of 8
// a           nan (0x7fc00000)
// b           0 (0x00000000)
// expected    1 (0x3f800000)
// actual      0 (0x00000000)
// error       1.678e+07 ulp, and it has to be correctly rounded
// differ      1 of 8 lanes
// rule        The result is exactly one of the operands, or the constant that is named. [common-functions]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with float and with double; passes with half
// operands    fails with all from buffers; passes with all literal
// work-items  fails with 8 in groups of 8, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: step_float_buffer
build_options: -cl-std=CL1.2

[test]
name: step_float_buffer
kernel_name: test0
dimensions: 1
global_size: 8 1 1
local_size: 8 1 1
arg_in: 0 buffer uint[8] repeat 90
arg_in: 1 buffer uint[8] 0 0x80000000 0x3f800000 0x7f800000 0x7fc00000 0xbf800000 0x7f7fffff \
    0x3f000000
arg_in: 2 buffer float[8] repeat 0
arg_out: 0 buffer uint[8] 0x3f800000 0x3f800000 0 0 0x3f800000 0x3f800000 0 0
!*/

// step/float/buffer
kernel void test0(global float* out, global const float* in_a, global const float* in_b) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    const float b = in_b[id];
    out[id] = step(a, b);
  }
}
