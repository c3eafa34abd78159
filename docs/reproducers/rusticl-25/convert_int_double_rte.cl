// case        convert_int/double/rte, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  convert_int_rte(a)
// where       lane 0 of work-item 0, in groups of 1
// a           -1.5 (0xbff8000000000000)
// expected    -2 (0xfffffffe)
// actual      -1 (0xffffffff)
// differ      1 of 1 lane
// rule        A conversion to an integer rounds in the named mode, or else toward zero. With _sat it clamps, and NaN is converted to zero. [explicit-conversions]
// widths      fails with double, double2, double3, double4, double8, double16
// types       fails with char, uchar, short, ushort, int, uint, long, ulong, half, float, double
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp64

/*!
[config]
name: convert_int_double_rte
require_device_extensions: cl_khr_fp64
build_options: -cl-std=CL1.2

[test]
name: convert_int_double_rte
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] 1
arg_in: 1 buffer double[1] -1.5
arg_out: 0 buffer int[1] -2
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// convert_int/double/rte
kernel void test0(global int* out, global const double* in_a) {
  const size_t id = get_global_id(0);
  {
    const double a = in_a[id];
    out[id] = convert_int_rte(a);
  }
}
