// case        convert_float/int/widened, reduced by clgauntlet 0.4.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  (double)(convert_float(a))
// where       lane 0 of work-item 0, in groups of 1
// a           2147483647 (0x7fffffff)
// expected    2147483648 (0x41e0000000000000)
// actual      2147483647 (0x41dfffffffc00000)
// differ      1 of 1 lane
// rule        A conversion is correctly rounded, in the named mode or else to nearest even. [explicit-conversions]
// widths      fails with int, int2, int3, int4, int8, int16
// types       fails with int and with uint
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp64

/*!
[config]
name: convert_float_int_widened
require_device_extensions: cl_khr_fp64
build_options: -cl-std=CL1.2

[test]
name: convert_float_int_widened
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer double[1] -1.8626451492309568e-09
arg_in: 1 buffer int[1] 2147483647
arg_out: 0 buffer double[1] 2147483648
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// convert_float/int/widened
kernel void test0(global double* out, global const int* in_a) {
  const size_t id = get_global_id(0);
  {
    const int a = in_a[id];
    out[id] = (double)(convert_float(a));
  }
}
