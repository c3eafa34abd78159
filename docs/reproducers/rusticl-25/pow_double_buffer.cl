// case        pow/double/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  pow(a, b)
// where       lane 0 of work-item 0, in groups of 1
// a           2.2250738585072014e-308 (0x0010000000000000)
// b           1 (0x3ff0000000000000)
// expected    2.2250738585072014e-308 (0x0010000000000000)
// accepted    2.2250738585071935e-308 to 2.2250738585072093e-308
// actual      2.22507385850714e-308 (0x000fffffffffff84)
// error       124 ulp, and the bound is 16
// differ      1 of 1 lane
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with double, double2, double3, double4, double8, double16
// types       fails with double; passes with half and with float
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp64

/*!
[config]
name: pow_double_buffer
require_device_extensions: cl_khr_fp64
build_options: -cl-std=CL1.2

[test]
name: pow_double_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer double[1] -1.7976931348623157e+308
arg_in: 1 buffer double[1] 2.2250738585072014e-308
arg_in: 2 buffer double[1] 1
arg_out: 0 buffer double[1] 2.2250738585072014e-308 tolerance 16 ulp
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// pow/double/buffer
kernel void test0(global double* out, global const double* in_a, global const double* in_b) {
  const size_t id = get_global_id(0);
  {
    const double a = in_a[id];
    const double b = in_b[id];
    out[id] = pow(a, b);
  }
}
