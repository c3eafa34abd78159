// case        cast_long/int/compared, reduced by clgauntlet 0.1.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// fail        wrong result
// expression  ((long)a) >= (0L)
// where       lane 0 of work-item 0, in groups of 1
// a           -2147483648 (0x80000000)
// expected    0 (0x00000000)
// actual      1 (0x00000001)
// differ      1 of 1 lane
// rule        A cast keeps a value that fits, and wraps one into an unsigned type. A scalar cast to a vector type is converted, and then fills every lane. [explicit-casts]
// types       fails with int; passes with char, uchar, short, ushort, uint, long, ulong
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cles_khr_int64

/*!
[config]
name: cast_long_int_compared
build_options: -cl-std=CL1.2

[test]
name: cast_long_int_compared
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] -1
arg_in: 1 buffer int[1] -2147483648
arg_out: 0 buffer int[1] 0
!*/

// cast_long/int/compared
kernel void test0(global int* out, global const int* in_a) {
  const size_t id = get_global_id(0);
  {
    const int a = in_a[id];
    out[id] = ((long)a) >= (0L);
  }
}
