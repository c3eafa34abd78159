// case        cos/double/literal, reduced by clgauntlet 0.5.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  cos(((double)0x1.6ac5b262ca1ffp+849))
// where       lane 0 of work-item 0, in groups of 1
// a           5.319372648326541e+255 (0x7506ac5b262ca1ff)
// expected    -4.687165924254628e-19 (0xbc214ae72e6ba22f)
// accepted    -4.687165924254624e-19 to -4.687165924254631e-19
// actual      -4.68716592425462e-19 (0xbc214ae72e6ba227)
// error       7.955 ulp, and the bound is 4
// differ      1 of 1 lane
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with double; passes with double2, double3, double4, double8, double16
// types       fails with double; passes with float
// operands    fails with all literal; passes with all from buffers
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_fp64

/*!
[config]
name: cos_double_literal
require_device_extensions: cl_khr_fp64
build_options: -cl-std=CL1.2

[test]
name: cos_double_literal
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer double[1] 8.850808321355497e+18
arg_out: 0 buffer double[1] -4.687165924254628e-19 tolerance 4 ulp
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// cos/double/literal
kernel void test0(global double* out) {
  const size_t id = get_global_id(0);
  {
    out[id] = cos(((double)0x1.6ac5b262ca1ffp+849));
  }
}
