// case        atan/double/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  atan(a)
// where       lane 0 of work-item 0, in groups of 1
// a           -0 (0x8000000000000000)
// expected    -0 (0x8000000000000000)
// actual      0 (0x0000000000000000)
// error       only the sign of the zero is wrong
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
name: atan_double_buffer
require_device_extensions: cl_khr_fp64
build_options: -cl-std=CL1.2

[test]
name: atan_double_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer ulong[1] 0x7fffffffffffffff
arg_in: 1 buffer double[1] -0
arg_out: 0 buffer ulong[1] 0x8000000000000000
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// atan/double/buffer
kernel void test0(global double* out, global const double* in_a) {
  const size_t id = get_global_id(0);
  {
    const double a = in_a[id];
    out[id] = atan(a);
  }
}
