// case        sin/float2/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// fail        wrong result
// expression  sin(a)
// where       lane 0 of work-item 0, in groups of 1
// a.s0        1.1754943508222875e-38 (0x00800000)
// expected    1.1754943508222875e-38 (0x00800000)
// accepted    1.1754937903029018e-38 to 1.1754947712118268e-38
// actual      0.00781242037191987 (0x3bffff55)
// error       5.575e+42 ulp, and the bound is 4
// differ      1 of 2 lanes
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with float2, float3, float4, float8, float16; passes with float
// types       fails with float2; passes with double2
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: sin_float2_buffer
build_options: -cl-std=CL1.2

[test]
name: sin_float2_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer float2[1] -3.4028234663852886e+38 -7.824987411499023
arg_in: 1 buffer float2[1] 1.1754943508222875e-38 -3.4028234663852886e+38
arg_out: 0 buffer float2[1] 1.1754943508222875e-38 0.5218765139579773 tolerance 4 ulp
!*/

// sin/float2/buffer
kernel void test0(global float2* out, global const float2* in_a) {
  const size_t id = get_global_id(0);
  {
    const float2 a = in_a[id];
    out[id] = sin(a);
  }
}
