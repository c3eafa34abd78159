// case        isnormal/float/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        wrong result
// expression  isnormal(a)
// where       lane 0 of work-item 0, in groups of 1
// a           1.401298464324817e-45 (0x00000001)
// expected    0 (0x00000000)
// actual      1 (0x00000001)
// differ      1 of 11 lanes
// rule        The test is 1 for a scalar of that class and -1 for a vector's lane. [relational-functions]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with float; passes with double
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: isnormal_float_buffer
build_options: -cl-std=CL1.2

[test]
name: isnormal_float_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] -1
arg_in: 1 buffer float[1] 1.401298464324817e-45
arg_out: 0 buffer int[1] 0
!*/

// isnormal/float/buffer
kernel void test0(global int* out, global const float* in_a) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    out[id] = isnormal(a);
  }
}
