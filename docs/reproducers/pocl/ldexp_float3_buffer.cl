// case        ldexp/float3/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// fail        wrong result
// expression  ldexp(a, b)
// where       lane 2 of work-item 0, in groups of 1
// a.s2        1.0000001192092896 (0x3f800001)
// b.s2        -150 (0xffffff6a)
// expected    1.401298464324817e-45 (0x00000001)
// actual      0 (0x00000000)
// error       0.5 ulp, and it has to be correctly rounded
// differ      1 of 3 lanes
// rule        The result is the function's exact one, correctly rounded, and a zero has its sign. [table-builtin-math]
// widths      fails with float3, float4, float8, float16; passes with float and with float2
// types       fails with float3; passes with double3
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: ldexp_float3_buffer
build_options: -cl-std=CL1.2

[test]
name: ldexp_float3_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint3[1] 0xfa7fffff 0x007fffff 0xfffffffe
arg_in: 1 buffer float3[1] 1.1754943508222875e-38 -3.4028234663852886e+38 1.0000001192092896
arg_in: 2 buffer int3[1] 10 16777217 -150
arg_out: 0 buffer uint3[1] 0x05800000 0xff800000 1
!*/

// ldexp/float3/buffer
kernel void test0(global float3* out, global const float3* in_a, global const int3* in_b) {
  const size_t id = get_global_id(0);
  {
    const float3 a = in_a[id];
    const int3 b = in_b[id];
    out[id] = ldexp(a, b);
  }
}
