// case        chain_convert_half/half/convert_int.a, reduced by clgauntlet 0.6.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  out1
// where       lane 0 of work-item 0, in groups of 1
// in0         -0.5 (0xb800)
// expected    0 (0x0000)
// actual      -0 (0x8000)
// differ      1 of 1 lane
// rule        Each operation gives its own exact result, whichever one feeds it. [operators]
// widths      fails with half and with half2
// types       fails with half; passes with float and with double
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp16

/*!
[config]
name: chain_convert_half_half_convert_int.a
require_device_extensions: cl_khr_fp16
build_options: -cl-std=CL1.2

[test]
name: chain_convert_half_half_convert_int.a
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer ushort[1] 47104
arg_in: 1 buffer ushort[1] 65535
arg_out: 1 buffer ushort[1] 0
!*/

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// chain_convert_half/half/convert_int.a
kernel void test0(global const half* in0, global half* out1) {
  const size_t id = get_global_id(0);
  out1[id] = convert_half(convert_int(in0[id]));
}
