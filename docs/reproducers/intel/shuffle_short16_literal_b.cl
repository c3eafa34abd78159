// case        shuffle/short16/literal_b, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result: the lane still holds its poison, so the store may have been dropped
// expression  shuffle(a, ((ushort16)((ushort)17)))
// where       lane 0 of work-item 0, in groups of 1
// a.s0        -32768 (0x8000)
// a.s1        -1 (0xffff)
// a.s2        32767 (0x7fff)
// a.s3        0 (0x0000)
// a.s4        1 (0x0001)
// a.s5        2 (0x0002)
// a.s6        256 (0x0100)
// a.s7        -2 (0xfffe)
// a.s8        -32767 (0x8001)
// a.s9        32766 (0x7ffe)
// a.sa        255 (0x00ff)
// a.sb        -256 (0xff00)
// a.sc        16384 (0x4000)
// a.sd        3 (0x0003)
// a.se        -7 (0xfff9)
// a.sf        128 (0x0080)
// b.s0        17 (0x0011)
// b.s1        17 (0x0011)
// b.s2        17 (0x0011)
// b.s3        17 (0x0011)
// b.s4        17 (0x0011)
// b.s5        17 (0x0011)
// b.s6        17 (0x0011)
// b.s7        17 (0x0011)
// b.s8        17 (0x0011)
// b.s9        17 (0x0011)
// b.sa        17 (0x0011)
// b.sb        17 (0x0011)
// b.sc        17 (0x0011)
// b.sd        17 (0x0011)
// b.se        17 (0x0011)
// b.sf        17 (0x0011)
// expected    -1 (0xffff)
// actual      0 (0x0000)
// differ      16 of 16 lanes
// rule        Each lane of the mask b, modulo the length of a, picks a lane of a. [miscellaneous-vector-functions]
// widths      fails with short16; passes with short2, short4, short8
// types       fails with short16 and with ushort16; passes with char16, uchar16, int16, uint16, long16, ulong16
// operands    fails with all literal; passes with all from buffers
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: shuffle_short16_literal_b
build_options: -cl-std=CL1.2

[test]
name: shuffle_short16_literal_b
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer short16[1] 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
arg_in: 1 buffer short16[1] -32768 -1 32767 0 1 2 256 -2 -32767 32766 255 -256 16384 3 -7 \
    128
arg_out: 0 buffer short16[1] -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// shuffle/short16/literal_b
kernel void test0(global short16* out, global const short16* in_a) {
  const size_t id = get_global_id(0);
  {
    const short16 a = in_a[id];
    out[id] = shuffle(a, ((ushort16)((ushort)17)));
  }
}
