// case        neg/ushort2/compared, reduced by clgauntlet 0.1.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H100 80GB HBM3
// fail        wrong result
// expression  (-a) >= ((ushort2)((ushort)32768))
// where       lane 0 of work-item 0, in groups of 1
// a.s0        32768 (0x8000)
// expected    -1 (0xffff)
// actual      1 (0x0001)
// differ      1 of 2 lanes
// rule        -a is exact, and wraps if unsigned. Scalars narrower than int become int. [operators-unary]
// widths      fails with ushort2, ushort3, ushort4, ushort8, ushort16; passes with ushort
// types       fails with ushort2; passes with char2, uchar2, short2, int2, uint2, long2, ulong2
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: neg_ushort2_compared
build_options: -cl-std=CL1.2

[test]
name: neg_ushort2_compared
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer short2[1] 0 -1
arg_in: 1 buffer ushort2[1] 32768 65535
arg_out: 0 buffer short2[1] -1 0
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// neg/ushort2/compared
kernel void test0(global short2* out, global const ushort2* in_a) {
  const size_t id = get_global_id(0);
  {
    const ushort2 a = in_a[id];
    out[id] = (-a) >= ((ushort2)((ushort)32768));
  }
}
