// case        convert_float/double/rtz, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  convert_float_rtz(a)
// where       lane 0 of work-item 0, in groups of 1
// a           1.7976931348623157e+308 (0x7fefffffffffffff)
// expected    3.4028234663852886e+38 (0x7f7fffff)
// actual      inf (0x7f800000)
// differ      1 of 1 lane
// rule        A conversion is correctly rounded, in the named mode or else to nearest even. [explicit-conversions]
// widths      fails with double, double2, double3, double4, double8, double16
// types       fails with double; passes with char, uchar, short, ushort, long, ulong, half, float, int, uint
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp64

/*!
[config]
name: convert_float_double_rtz
require_device_extensions: cl_khr_fp64
build_options: -cl-std=CL1.2

[test]
name: convert_float_double_rtz
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer float[1] -1.1754943508222875e-38
arg_in: 1 buffer double[1] 1.7976931348623157e+308
arg_out: 0 buffer float[1] 3.4028234663852886e+38
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// convert_float/double/rtz
kernel void test0(global float* out, global const double* in_a) {
  const size_t id = get_global_id(0);
  {
    const double a = in_a[id];
    out[id] = convert_float_rtz(a);
  }
}
