// case        mad_sat/int/buffer, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result: the lane still holds its poison, so the store may have been dropped
// expression  mad_sat(a, b, c)
// where       lane 0 of work-item 3, in groups of 8
// a           0 (0x00000000)
// b           -2147483648 (0x80000000)
// c           -2147483648 (0x80000000)
// expected    -2147483648 (0x80000000)
// actual      2147483647 (0x7fffffff)
// differ      1 of 8 lanes
// rule        mad_sat returns the exact a * b + c, clamped once to the type's range. [integer-functions]
// widths      fails with int, int2, int3, int4, int8, int16
// types       fails with int, uint, long; passes with char, uchar, short, ushort, ulong
// operands    fails with all from buffers; passes with all literal
// work-items  fails with 8 in groups of 8, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: mad_sat_int_buffer
build_options: -cl-std=CL1.2

[test]
name: mad_sat_int_buffer
kernel_name: test0
dimensions: 1
global_size: 8 1 1
local_size: 8 1 1
arg_in: 0 buffer int[8] repeat 90
arg_in: 1 buffer int[8] -2147483648 -1 2147483647 0 1 2 65536 -2
arg_in: 2 buffer int[8] repeat -2147483648
arg_in: 3 buffer int[8] repeat -2147483648
arg_out: 0 buffer int[8] 2147483647 0 -2147483648 -2147483648 -2147483648 -2147483648 -2147483648 \
    2147483647
!*/

// mad_sat/int/buffer
kernel void test0(global int* out, global const int* in_a, global const int* in_b, global const int* in_c) {
  const size_t id = get_global_id(0);
  {
    const int a = in_a[id];
    const int b = in_b[id];
    const int c = in_c[id];
    out[id] = mad_sat(a, b, c);
  }
}
