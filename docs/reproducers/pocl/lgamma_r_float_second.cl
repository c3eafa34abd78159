// case        lgamma_r/float/second, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// fail        wrong result
// expression  int second; (lgamma_r(a, &second), second)
// where       lane 0 of work-item 0, in groups of 1
// a           0 (0x00000000)
// expected    0 (0x00000000)
// actual      1 (0x00000001)
// differ      1 of 1 lane
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with float and with double
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// elsewhere   no driver tried stores 0

/*!
[config]
name: lgamma_r_float_second
build_options: -cl-std=CL1.2

[test]
name: lgamma_r_float_second
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] -1
arg_in: 1 buffer float[1] 0
arg_out: 0 buffer int[1] 0
!*/

// lgamma_r/float/second
kernel void test0(global int* out, global const float* in_a) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    int second;
    out[id] = (lgamma_r(a, &second), second);
  }
}
