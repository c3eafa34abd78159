// case        mad_sat/long/buffer, reduced by clgauntlet 0.1.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// fail        wrong result
// expression  mad_sat(a, b, c)
// where       lane 0 of work-item 0, in groups of 1
// a           9223372036854775807 (0x7fffffffffffffff)
// b           -1 (0xffffffffffffffff)
// c           -9223372036854775808 (0x8000000000000000)
// expected    -9223372036854775808 (0x8000000000000000)
// actual      1 (0x0000000000000001)
// differ      1 of 1 lane
// rule        mad_sat returns the exact a * b + c, clamped once to the type's range. [integer-functions]
// widths      fails with long, long2, long3, long4, long8, long16
// types       fails with long; passes with char, uchar, short, ushort, int, uint, ulong
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cles_khr_int64

/*!
[config]
name: mad_sat_long_buffer
build_options: -cl-std=CL1.2

[test]
name: mad_sat_long_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer long[1] 9223372036854775807
arg_in: 1 buffer long[1] 9223372036854775807
arg_in: 2 buffer long[1] -1
arg_in: 3 buffer long[1] -9223372036854775808
arg_out: 0 buffer long[1] -9223372036854775808
!*/

// mad_sat/long/buffer
kernel void test0(global long* out, global const long* in_a, global const long* in_b, global const long* in_c) {
  const size_t id = get_global_id(0);
  {
    const long a = in_a[id];
    const long b = in_b[id];
    const long c = in_c[id];
    out[id] = mad_sat(a, b, c);
  }
}
