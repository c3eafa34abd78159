// case        exp/double/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// fail        wrong result
// expression  exp(a)
// where       lane 0 of work-item 0, in groups of 1
// a           709.782712893384 (0x40862e42fefa39ef)
// expected    1.7976931348622732e+308 (0x7fefffffffffff2a)
// accepted    1.7976931348622728e+308 to 1.7976931348622738e+308
// actual      inf (0x7ff0000000000000)
// differ      1 of 1 lane
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with double, double2, double3, double4, double8, double16
// types       fails with double; passes with float
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp64

/*!
[config]
name: exp_double_buffer
require_device_extensions: cl_khr_fp64
build_options: -cl-std=CL1.2

[test]
name: exp_double_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer double[1] -2.2250738585073066e-308
arg_in: 1 buffer double[1] 709.782712893384
arg_out: 0 buffer double[1] 1.7976931348622732e+308 tolerance 3 ulp
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// exp/double/buffer
kernel void test0(global double* out, global const double* in_a) {
  const size_t id = get_global_id(0);
  {
    const double a = in_a[id];
    out[id] = exp(a);
  }
}
