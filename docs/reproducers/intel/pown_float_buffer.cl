// case        pown/float/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  pown(a, b)
// where       lane 0 of work-item 0, in groups of 1
// a           1 (0x3f800000)
// b           0 (0x00000000)
// expected    1 (0x3f800000)
// actual      1.0000001192092896 (0x3f800001)
// error       2 ulp, and it has to be correctly rounded
// differ      1 of 1 lane
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with float; passes with half and with double
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: pown_float_buffer
build_options: -cl-std=CL1.2

[test]
name: pown_float_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer float[1] -3.999999761581421
arg_in: 1 buffer float[1] 1
arg_in: 2 buffer int[1] 0
arg_out: 0 buffer float[1] 1
!*/

// pown/float/buffer
kernel void test0(global float* out, global const float* in_a, global const int* in_b) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    const int b = in_b[id];
    out[id] = pown(a, b);
  }
}
