// case        fma/half/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  fma(a, b, c)
// where       lane 0 of work-item 0, in groups of 1
// a           1.0009765625 (0x3c01)
// b           -1.5 (0xbe00)
// c           1 (0x3c00)
// expected    -0.50146484375 (0xb803)
// actual      -0.501953125 (0xb804)
// error       1 ulp, and it has to be correctly rounded
// differ      1 of 1 lane
// rule        The result is the function's exact one, correctly rounded, and a zero has its sign. [table-builtin-math]
// widths      fails with half, half2, half3, half4, half8, half16
// types       fails with half, float, double
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp16

/*!
[config]
name: fma_half_buffer
require_device_extensions: cl_khr_fp16
build_options: -cl-std=CL1.2

[test]
name: fma_half_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer ushort[1] 18428
arg_in: 1 buffer ushort[1] 15361
arg_in: 2 buffer ushort[1] 48640
arg_in: 3 buffer ushort[1] 15360
arg_out: 0 buffer ushort[1] 47107
!*/

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// fma/half/buffer
kernel void test0(global half* out, global const half* in_a, global const half* in_b, global const half* in_c) {
  const size_t id = get_global_id(0);
  {
    const half a = in_a[id];
    const half b = in_b[id];
    const half c = in_c[id];
    out[id] = fma(a, b, c);
  }
}
