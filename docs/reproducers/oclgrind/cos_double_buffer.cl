// case        cos/double/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        wrong result
// expression  cos(a)
// where       lane 0 of work-item 0, in groups of 1
// a           5.319372648326541e+255 (0x7506ac5b262ca1ff)
// expected    -4.687165924254628e-19 (0xbc214ae72e6ba22f)
// accepted    -4.687165924254624e-19 to -4.687165924254631e-19
// actual      -4.68716592425462e-19 (0xbc214ae72e6ba227)
// error       7.955 ulp, and the bound is 4
// differ      1 of 15 lanes
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with double, double2, double3, double4, double8, double16
// types       fails with double; passes with float
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp64

/*!
[config]
name: cos_double_buffer
require_device_extensions: cl_khr_fp64
build_options: -cl-std=CL1.2

[test]
name: cos_double_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer double[1] 8.850808321355497e+18
arg_in: 1 buffer double[1] 5.319372648326541e+255
arg_out: 0 buffer double[1] -4.687165924254628e-19 tolerance 4 ulp
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// cos/double/buffer
kernel void test0(global double* out, global const double* in_a) {
  const size_t id = get_global_id(0);
  {
    const double a = in_a[id];
    out[id] = cos(a);
  }
}
