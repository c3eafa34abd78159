// case        erfc/float2/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  erfc(a)
// where       lane 1 of work-item 0, in groups of 1
// a.s1        7.999348163604736 (0x40fffaa9)
// expected    1.1342878007242689e-29 (0x0f660f97)
// accepted    1.1342865970180537e-29 to 1.1342889291988457e-29
// actual      1.1342920889276607e-29 (0x0f660fd0)
// error       57.38 ulp, and the bound is 16
// differ      1 of 2 lanes
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with float2, float8, float16; passes with float, float3, float4
// types       fails with float2 and with double2; passes with half2
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: erfc_float2_buffer
build_options: -cl-std=CL1.2

[test]
name: erfc_float2_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer float2[1] -4.008814811706543 -3.811347186039002e+29
arg_in: 1 buffer float2[1] 0.0009765625 7.999348163604736
arg_out: 0 buffer float2[1] 0.9988980889320374 1.1342878007242689e-29 tolerance 16 ulp
!*/

// erfc/float2/buffer
kernel void test0(global float2* out, global const float2* in_a) {
  const size_t id = get_global_id(0);
  {
    const float2 a = in_a[id];
    out[id] = erfc(a);
  }
}
