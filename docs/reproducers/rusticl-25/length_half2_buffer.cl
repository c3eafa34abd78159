// case        length/half2/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  length(a)
// where       lane 0 of work-item 0, in groups of 1
// a.s0        -3.013671875 (0xc207)
// a.s1        -63680 (0xfbc6)
// expected    63680 (0x7bc6)
// accepted    63648 to 63712
// actual      inf (0x7c00)
// differ      1 of 1 lane
// rule        Lengths and directions are within their bounds, without overflow or great loss to underflow on the way. The fast_ forms may have both. [geometric-functions]
// widths      fails with half2, half3, half4; passes with half
// types       fails with half2; passes with float2 and with double2
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp16

/*!
[config]
name: length_half2_buffer
require_device_extensions: cl_khr_fp16
build_options: -cl-std=CL1.2

[test]
name: length_half2_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer ushort[1] 33849
arg_in: 1 buffer ushort2[1] 49671 64454
arg_out: 0 buffer half[1] 63680 tolerance 1 ulp
!*/

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// length/half2/buffer
kernel void test0(global half* out, global const half2* in_a) {
  const size_t id = get_global_id(0);
  {
    const half2 a = in_a[id];
    out[id] = length(a);
  }
}
