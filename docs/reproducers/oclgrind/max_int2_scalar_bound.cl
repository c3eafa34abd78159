// case        max/int2/scalar_bound, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        wrong result
// expression  max(a, b)
// where       lane 1 of work-item 0, in groups of 1
// a.s1        -1 (0xffffffff)
// b           -2147483648 (0x80000000)
// expected    -1 (0xffffffff)
// actual      32513 (0x00007f01)
// differ      1 of 2 lanes
// rule        max returns b if a < b, and otherwise a. [integer-functions]
// widths      fails with int2, int3, int4, int8, int16
// types       fails with char2, uchar2, short2, ushort2, int2, uint2, long2, ulong2
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: max_int2_scalar_bound
build_options: -cl-std=CL1.2

[test]
name: max_int2_scalar_bound
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int2[1] 2147483647 0
arg_in: 1 buffer int2[1] -2147483648 -1
arg_in: 2 buffer int[1] -2147483648
arg_out: 0 buffer int2[1] -2147483648 -1
!*/

// max/int2/scalar_bound
kernel void test0(global int2* out, global const int2* in_a, global const int* in_b) {
  const size_t id = get_global_id(0);
  {
    const int2 a = in_a[id];
    const int b = in_b[id];
    out[id] = max(a, b);
  }
}
