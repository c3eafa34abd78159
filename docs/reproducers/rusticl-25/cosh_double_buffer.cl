// case        cosh/double/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  cosh(a)
// where       lane 0 of work-item 0, in groups of 1
// a           709.782712893384 (0x40862e42fefa39ef)
// expected    8.988465674311366e+307 (0x7fdfffffffffff2a)
// accepted    8.988465674311363e+307 to 8.98846567431137e+307
// actual      8.988465674311086e+307 (0x7fdffffffffffe11)
// error       281.1 ulp, and the bound is 4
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
name: cosh_double_buffer
require_device_extensions: cl_khr_fp64
build_options: -cl-std=CL1.2

[test]
name: cosh_double_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer double[1] -4.450147717014613e-308
arg_in: 1 buffer double[1] 709.782712893384
arg_out: 0 buffer double[1] 8.988465674311366e+307 tolerance 4 ulp
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// cosh/double/buffer
kernel void test0(global double* out, global const double* in_a) {
  const size_t id = get_global_id(0);
  {
    const double a = in_a[id];
    out[id] = cosh(a);
  }
}
