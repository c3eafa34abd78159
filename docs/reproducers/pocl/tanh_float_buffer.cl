// case        tanh/float/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// fail        wrong result
// expression  tanh(a)
// where       lane 0 of work-item 0, in groups of 1
// a           inf (0x7f800000)
// expected    1 (0x3f800000)
// actual      0.9999999403953552 (0x3f7fffff)
// error       1 ulp, and it has to be correctly rounded
// differ      1 of 1 lane
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with float; passes with double
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: tanh_float_buffer
build_options: -cl-std=CL1.2

[test]
name: tanh_float_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer float[1] -3.999999761581421
arg_in: 1 buffer float[1] inf
arg_out: 0 buffer float[1] 1
!*/

// tanh/float/buffer
kernel void test0(global float* out, global const float* in_a) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    out[id] = tanh(a);
  }
}
