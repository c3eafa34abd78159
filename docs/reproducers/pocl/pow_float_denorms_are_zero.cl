// case        pow/float/denorms_are_zero, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// fail        wrong result
// expression  pow(a, b)
// where       lane 0 of work-item 0, in groups of 1
// a           1.401298464324817e-45 (0x00000001)
// b           1 (0x3f800000)
// expected    1.401298464324817e-45 (0x00000001)
// accepted    0 to 2.382207389352189e-44, or -0 to -2.1019476964872256e-44
// actual      0.013761527836322784 (0x3c617808)
// error       9.821e+42 ulp, and the bound is 16
// differ      1 of 1 lane
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with float and with double
// operands    fails with all literal; passes with all from buffers
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: pow_float_denorms_are_zero
build_options: -cl-std=CL1.2 -cl-denorms-are-zero

[test]
name: pow_float_denorms_are_zero
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xfffffffe
arg_in: 1 buffer float[1] 1.401298464324817e-45
arg_in: 2 buffer float[1] 1
arg_out: 0 buffer float[1] 1.401298464324817e-45 tolerance 16 ulp
!*/

// pow/float/denorms_are_zero
kernel void test0(global float* out, global const float* in_a, global const float* in_b) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    const float b = in_b[id];
    out[id] = pow(a, b);
  }
}
