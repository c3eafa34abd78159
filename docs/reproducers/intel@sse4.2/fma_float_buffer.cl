// case        fma/float/buffer, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  fma(a, b, c)
// where       lane 0 of work-item 0, in groups of 1
// a           -1.1754942106924411e-38 (0x807fffff)
// b           1.401298464324817e-45 (0x00000001)
// c           0 (0x00000000)
// expected    -0 (0x80000000)
// actual      0 (0x00000000)
// error       1.175e-38 ulp, and it has to be correctly rounded
// differ      1 of 1 lane
// rule        The result is the function's exact one, correctly rounded, and a zero has its sign. [table-builtin-math]
// widths      fails with float, float2, float4, float16; passes with float3 and with float8
// types       fails with float and with double; passes with half
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: fma_float_buffer
build_options: -cl-std=CL1.2

[test]
name: fma_float_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0x7fffffff
arg_in: 1 buffer float[1] -1.1754942106924411e-38
arg_in: 2 buffer float[1] 1.401298464324817e-45
arg_in: 3 buffer float[1] 0
arg_out: 0 buffer uint[1] 0x80000000
!*/

// fma/float/buffer
kernel void test0(global float* out, global const float* in_a, global const float* in_b, global const float* in_c) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    const float b = in_b[id];
    const float c = in_c[id];
    out[id] = fma(a, b, c);
  }
}
