// case        tgamma/float16/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// fail        wrong result
// expression  tgamma(a)
// where       lane 3 of work-item 0, in groups of 1
// a.s3        -40.000003814697266 (0xc2200001)
// expected    -3.208973483303831e-43 (0x800000e5)
// accepted    -2.9987787136551085e-43 to -3.433181237595802e-43
// actual      0 (0x00000000)
// error       229.3 ulp, and the bound is 16
// differ      1 of 16 lanes
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with float16; passes with float, float2, float3, float4, float8
// types       fails with float16; passes with double16
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: tgamma_float16_buffer
build_options: -cl-std=CL1.2

[test]
name: tgamma_float16_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint16[1] 0x803fffff 0x7fffffff 0xb74ecfff 0x7fffff1a 0xbb9e42c0 0xc0992fb8 \
    0xbb1617f8 0x803fffff 0x807fffff 0xbe0460e5 0x803fffff 0x807fffff 0xbf055de8 0xa4f67b10 \
    0xbdc98a89 0x3fcdcfc8
arg_in: 1 buffer float16[1] -1.6132129651468289e+38 -72.5 10 -40.000003814697266 -3.0001845359802246 \
    1.659667730331421 7.499999046325684 -2251 2741861 0.03125014528632164 -5636096 \
    1.917738589892672e+36 0.1204528659582138 19.61322784423828 5.4141435623168945 \
    -2.1608004570007324
arg_out: 0 buffer float16[1] nan -0 362880 -3.208973483303831e-43 902.9569702148438 0.901615560054779 \
    1871.2508544921875 nan inf 31.452686309814453 nan inf 7.832286357879639 3.870823384141005e+16 \
    45.614707946777344 -2.7841928005218506 tolerance 16 ulp
!*/

// tgamma/float16/buffer
kernel void test0(global float16* out, global const float16* in_a) {
  const size_t id = get_global_id(0);
  {
    const float16 a = in_a[id];
    out[id] = tgamma(a);
  }
}
