// case        mad_sat/uint/buffer, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result: the lane still holds its poison, so the store may have been dropped
// expression  mad_sat(a, b, c)
// where       lane 0 of work-item 4, in groups of 8
// a           1 (0x00000001)
// b           2147483648 (0x80000000)
// c           2147483648 (0x80000000)
// expected    4294967295 (0xffffffff)
// actual      0 (0x00000000)
// differ      1 of 8 lanes
// rule        mad_sat returns the exact a * b + c, clamped once to the type's range. [integer-functions]
// widths      fails with uint, uint2, uint3, uint4, uint8, uint16
// types       fails with int, uint, long; passes with char, uchar, short, ushort, ulong
// operands    fails with all from buffers; passes with all literal
// work-items  fails with 8 in groups of 8, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: mad_sat_uint_buffer
build_options: -cl-std=CL1.2

[test]
name: mad_sat_uint_buffer
kernel_name: test0
dimensions: 1
global_size: 8 1 1
local_size: 8 1 1
arg_in: 0 buffer uint[8] repeat 90
arg_in: 1 buffer uint[8] 0x80000000 0xffffffff 0x7fffffff 0 1 2 0x00010000 0xfffffffe
arg_in: 2 buffer uint[8] repeat 0x80000000
arg_in: 3 buffer uint[8] repeat 0x80000000
arg_out: 0 buffer uint[8] 0xffffffff 0xffffffff 0xffffffff 0x80000000 0xffffffff 0xffffffff \
    0xffffffff 0xffffffff
!*/

// mad_sat/uint/buffer
kernel void test0(global uint* out, global const uint* in_a, global const uint* in_b, global const uint* in_c) {
  const size_t id = get_global_id(0);
  {
    const uint a = in_a[id];
    const uint b = in_b[id];
    const uint c = in_c[id];
    out[id] = mad_sat(a, b, c);
  }
}
