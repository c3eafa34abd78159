// case        abs_diff/int/literal, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  abs_diff((2147483647), (-2147483647 - 1))
// where       lane 0 of work-item 0, in groups of 1
// a           2147483647 (0x7fffffff)
// b           -2147483648 (0x80000000)
// expected    4294967295 (0xffffffff)
// actual      4294967294 (0xfffffffe)
// differ      1 of 1 lane
// rule        abs_diff returns |a - b| without overflow, as the unsigned type. [integer-functions]
// widths      fails with int, int2, int3, int4, int8, int16
// types       fails with int and with long; passes with char, uchar, short, ushort, uint, ulong
// operands    fails with all literal; passes with all from buffers
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: abs_diff_int_literal
build_options: -cl-std=CL1.2

[test]
name: abs_diff_int_literal
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0
arg_out: 0 buffer uint[1] 0xffffffff
!*/

// abs_diff/int/literal
kernel void test0(global uint* out) {
  const size_t id = get_global_id(0);
  {
    out[id] = abs_diff((2147483647), (-2147483647 - 1));
  }
}
