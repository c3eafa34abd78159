// case        nextafter/float/literal_a, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  nextafter((0x0p+0f), b)
// where       lane 0 of work-item 0, in groups of 1
// a           0 (0x00000000)
// b           1 (0x3f800000)
// expected    1.401298464324817e-45 (0x00000001)
// actual      -1.401298464324817e-45 (0x80000001)
// error       2 ulp, and it has to be correctly rounded
// differ      1 of 1 lane
// rule        The result is the function's exact one, correctly rounded, and a zero has its sign. [table-builtin-math]
// widths      fails with float; passes with float2, float3, float4, float8, float16
// types       fails with float; passes with double
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: nextafter_float_literal_a
build_options: -cl-std=CL1.2

[test]
name: nextafter_float_literal_a
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xfffffffe
arg_in: 1 buffer float[1] 1
arg_out: 0 buffer float[1] 1.401298464324817e-45
!*/

// nextafter/float/literal_a
kernel void test0(global float* out, global const float* in_b) {
  const size_t id = get_global_id(0);
  {
    const float b = in_b[id];
    out[id] = nextafter((0x0p+0f), b);
  }
}
