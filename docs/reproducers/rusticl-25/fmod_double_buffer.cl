// case        fmod/double/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  fmod(a, b)
// where       lane 0 of work-item 0, in groups of 1
// a           1.7976931348623157e+308 (0x7fefffffffffffff)
// b           -1.5 (0xbff8000000000000)
// expected    0.5 (0x3fe0000000000000)
// actual      0 (0x0000000000000000)
// error       9.007e+15 ulp, and it has to be correctly rounded
// differ      1 of 1 lane
// rule        The result is the function's exact one, correctly rounded, and a zero has its sign. [table-builtin-math]
// widths      fails with double, double2, double3, double4, double8, double16
// types       fails with double; passes with half and with float
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp64

/*!
[config]
name: fmod_double_buffer
require_device_extensions: cl_khr_fp64
build_options: -cl-std=CL1.2

[test]
name: fmod_double_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer double[1] -7.999999999999999
arg_in: 1 buffer double[1] 1.7976931348623157e+308
arg_in: 2 buffer double[1] -1.5
arg_out: 0 buffer double[1] 0.5
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// fmod/double/buffer
kernel void test0(global double* out, global const double* in_a, global const double* in_b) {
  const size_t id = get_global_id(0);
  {
    const double a = in_a[id];
    const double b = in_b[id];
    out[id] = fmod(a, b);
  }
}
