// case        cast_float/uchar/branch, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  (float)a
// where       lane 0 of work-item 1 (the last of 0 results), in groups of 2
// expected    90 (0x42b40000)
// actual      21920 (0x46ab4000)
// differ      1 of 2 lanes
// rule        A conversion is correctly rounded, in the named mode or else to nearest even. [explicit-conversions]
// types       fails with char, uchar, short, ushort; passes with int, uint, long, ulong, half, float, double
// operands    passes with all from buffers and with all literal
// work-items  fails with 2 in groups of 2, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: cast_float_uchar_branch
build_options: -cl-std=CL1.2

[test]
name: cast_float_uchar_branch
kernel_name: test0
dimensions: 1
global_size: 2 1 1
local_size: 2 1 1
arg_in: 0 buffer float[2] -3.999999761581421 -0.0498046837747097
arg_in: 1 buffer uchar[2] 1 255
arg_out: 0 buffer float[2] 1 90
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// cast_float/uchar/branch
kernel void test0(global float* out, global const uchar* in_a) {
  const size_t id = get_global_id(0);
  {
    float folded = (0x1.68p+6f);
    if (id % 3 != 1) {
      const size_t at = id;
      const uchar a = in_a[at];
      folded = (float)a;
    }
    out[id] = folded;
  }
}
