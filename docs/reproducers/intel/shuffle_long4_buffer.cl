// case        shuffle/long4/buffer, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  shuffle(a, b)
// where       lane 3 of work-item 0, in groups of 1
// a.s0        -9223372036854775808 (0x8000000000000000)
// a.s1        -1 (0xffffffffffffffff)
// a.s2        9223372036854775807 (0x7fffffffffffffff)
// a.s3        0 (0x0000000000000000)
// b.s0        32 (0x0000000000000020)
// b.s1        8 (0x0000000000000008)
// b.s2        9223372036854775808 (0x8000000000000000)
// b.s3        18446744073709551552 (0xffffffffffffffc0)
// expected    -9223372036854775808 (0x8000000000000000)
// actual      0 (0x0000000000000000)
// differ      1 of 4 lanes
// rule        Each lane of the mask b, modulo the length of a, picks a lane of a. [miscellaneous-vector-functions]
// widths      fails with long4; passes with long2, long8, long16
// types       fails with long4 and with ulong4; passes with char4, uchar4, short4, ushort4, int4, uint4
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cles_khr_int64

/*!
[config]
name: shuffle_long4_buffer
build_options: -cl-std=CL1.2

[test]
name: shuffle_long4_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer long4[1] 9223372036854775807 9223372036854775807 9223372036854775807 9223372036854775807
arg_in: 1 buffer long4[1] -9223372036854775808 -1 9223372036854775807 0
arg_in: 2 buffer ulong4[1] 32 8 0x8000000000000000 0xffffffffffffffc0
arg_out: 0 buffer long4[1] -9223372036854775808 -9223372036854775808 -9223372036854775808 -9223372036854775808
!*/

// shuffle/long4/buffer
kernel void test0(global long4* out, global const long4* in_a, global const ulong4* in_b) {
  const size_t id = get_global_id(0);
  {
    const long4 a = in_a[id];
    const ulong4 b = in_b[id];
    out[id] = shuffle(a, b);
  }
}
