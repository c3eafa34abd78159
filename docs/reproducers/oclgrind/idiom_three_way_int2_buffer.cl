// case        idiom_three_way/int2/buffer, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        wrong result
// expression  (a > b) - (a < b)
// where       lane 1 of work-item 0, in groups of 1
// a.s1        -1 (0xffffffff)
// b.s1        2147483647 (0x7fffffff)
// expected    1 (0x00000001)
// actual      255 (0x000000ff)
// differ      1 of 2 lanes
// rule        The result is that of the comparisons and the logic as they are written. [operators-relational]
// widths      fails with int2, int3, int4, int8, int16; passes with int
// types       fails with char2, uchar2, short2, ushort2, int2, uint2, long2, ulong2
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: idiom_three_way_int2_buffer
build_options: -cl-std=CL1.2

[test]
name: idiom_three_way_int2_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int2[1] -1 -2
arg_in: 1 buffer int2[1] -2147483648 -1
arg_in: 2 buffer int2[1] -2147483648 2147483647
arg_out: 0 buffer int2[1] 0 1
!*/

// idiom_three_way/int2/buffer
kernel void test0(global int2* out, global const int2* in_a, global const int2* in_b) {
  const size_t id = get_global_id(0);
  {
    const int2 a = in_a[id];
    const int2 b = in_b[id];
    out[id] = (a > b) - (a < b);
  }
}
