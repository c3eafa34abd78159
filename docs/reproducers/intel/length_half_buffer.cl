// case        length/half/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  length(a)
// where       lane 0 of work-item 0, in groups of 1
// a           -1 (0xbc00)
// expected    1 (0x3c00)
// actual      -1 (0xbc00)
// error       4096 ulp, and the bound is 0.75
// differ      1 of 1 lane
// rule        Lengths and directions are within their bounds, without overflow or great loss to underflow on the way. The fast_ forms may have both. [geometric-functions]
// widths      fails with half, half2, half3, half4
// types       fails with half; passes with float and with double
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp16

/*!
[config]
name: length_half_buffer
require_device_extensions: cl_khr_fp16
build_options: -cl-std=CL1.2

[test]
name: length_half_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer ushort[1] 50175
arg_in: 1 buffer ushort[1] 48128
arg_out: 0 buffer ushort[1] 15360
!*/

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// length/half/buffer
kernel void test0(global half* out, global const half* in_a) {
  const size_t id = get_global_id(0);
  {
    const half a = in_a[id];
    out[id] = length(a);
  }
}
