// case        nextafter/float/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  nextafter(a, b)
// where       lane 0 of work-item 0, in groups of 1
// a           -0 (0x80000000)
// b           0 (0x00000000)
// expected    0 (0x00000000)
// actual      -0 (0x80000000)
// error       only the sign of the zero is wrong
// differ      1 of 1 lane
// rule        The result is the function's exact one, correctly rounded, and a zero has its sign. [table-builtin-math]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with half, float, double
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: nextafter_float_buffer
build_options: -cl-std=CL1.2

[test]
name: nextafter_float_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xffffffff
arg_in: 1 buffer float[1] -0
arg_in: 2 buffer float[1] 0
arg_out: 0 buffer uint[1] 0
!*/

// nextafter/float/buffer
kernel void test0(global float* out, global const float* in_a, global const float* in_b) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    const float b = in_b[id];
    out[id] = nextafter(a, b);
  }
}
