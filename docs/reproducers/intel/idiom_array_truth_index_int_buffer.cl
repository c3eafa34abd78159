// case        idiom_array_truth_index/int/buffer, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result: the lane still holds its poison, so the store may have been dropped
// expression  int r[4] = {c, c, c, d}; r[!a] = ~c; r[b & 3]
// where       lane 0 of work-item 1, in groups of 8
// a           4294967295 (0xffffffff)
// b           2147483648 (0x80000000)
// c           -2147483648 (0x80000000)
// d           -2147483648 (0x80000000)
// expected    2147483647 (0x7fffffff)
// actual      -2147483648 (0x80000000)
// differ      6 of 8 lanes
// rule        An element of a private array holds what was last stored in it. [operators-indirection]
// widths      fails with int; passes with int2, int3, int4, int8, int16
// types       fails with char, uchar, short, ushort, int, uint, long, ulong
// operands    fails with all from buffers; passes with all literal
// work-items  fails with 8 in groups of 8, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: idiom_array_truth_index_int_buffer
build_options: -cl-std=CL1.2

[test]
name: idiom_array_truth_index_int_buffer
kernel_name: test0
dimensions: 1
global_size: 8 1 1
local_size: 8 1 1
arg_in: 0 buffer int[8] repeat 90
arg_in: 1 buffer uint[8] 0x80000000 0xffffffff 0x7fffffff 0 1 2 0x00010000 0xfffffffe
arg_in: 2 buffer uint[8] repeat 0x80000000
arg_in: 3 buffer int[8] repeat -2147483648
arg_in: 4 buffer int[8] repeat -2147483648
arg_out: 0 buffer int[8] 2147483647 2147483647 2147483647 -2147483648 2147483647 2147483647 \
    2147483647 2147483647
!*/

// idiom_array_truth_index/int/buffer
kernel void test0(global int* out, global const uint* in_a, global const uint* in_b, global const int* in_c, global const int* in_d) {
  const size_t id = get_global_id(0);
  {
    const uint a = in_a[id];
    const uint b = in_b[id];
    const int c = in_c[id];
    const int d = in_d[id];
    int r[4] = {c, c, c, d}; r[!a] = ~c;
    out[id] = r[b & 3];
  }
}
