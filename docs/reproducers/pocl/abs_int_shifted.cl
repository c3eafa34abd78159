// case        abs/int/shifted, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// fail        wrong result
// expression  (abs(a)) >> (31U)
// where       lane 0 of work-item 0, in groups of 1
// a           -2147483648 (0x80000000)
// expected    1 (0x00000001)
// actual      0 (0x00000000)
// differ      1 of 1 lane
// rule        abs returns |a| exactly, as the unsigned type. [integer-functions]
// widths      fails with int, int2, int3, int4, int8, int16
// types       fails with int and with long; passes with char, uchar, short, ushort, uint, ulong
// operands    fails with all literal; passes with all from buffers
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: abs_int_shifted
build_options: -cl-std=CL1.2

[test]
name: abs_int_shifted
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xfffffffe
arg_in: 1 buffer int[1] -2147483648
arg_out: 0 buffer uint[1] 1
!*/

// abs/int/shifted
kernel void test0(global uint* out, global const int* in_a) {
  const size_t id = get_global_id(0);
  {
    const int a = in_a[id];
    out[id] = (abs(a)) >> (31U);
  }
}
