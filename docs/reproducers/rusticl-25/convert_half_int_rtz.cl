// case        convert_half/int/rtz, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  convert_half_rtz(a)
// where       lane 0 of work-item 0, in groups of 1
// a           -2147483647 (0x80000001)
// expected    -65504 (0xfbff)
// actual      -inf (0xfc00)
// differ      1 of 1 lane
// rule        A conversion is correctly rounded, in the named mode or else to nearest even. [explicit-conversions]
// widths      fails with int, int2, int3, int4, int8, int16
// types       fails with int, uint, long, ulong, double; passes with char, uchar, short, ushort, half, float
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp16

/*!
[config]
name: convert_half_int_rtz
require_device_extensions: cl_khr_fp16
build_options: -cl-std=CL1.2

[test]
name: convert_half_int_rtz
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer ushort[1] 1024
arg_in: 1 buffer int[1] -2147483647
arg_out: 0 buffer ushort[1] 64511
!*/

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// convert_half/int/rtz
kernel void test0(global half* out, global const int* in_a) {
  const size_t id = get_global_id(0);
  {
    const int a = in_a[id];
    out[id] = convert_half_rtz(a);
  }
}
