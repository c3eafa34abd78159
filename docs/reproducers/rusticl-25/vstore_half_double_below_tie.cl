// driver      rusticl 25.0.7 with RUSTICL_FEATURES=fp64
// fail        the double just below 2^-25, which is nearer to 0 than to the smallest half, is stored as 0x0001
// rule        A double is converted to half by rounding to the nearest even. [vector-data-load-and-store-functions]
// needs       cl_khr_fp64

/*!
[config]
name: vstore_half_double_below_tie
require_device_extensions: cl_khr_fp64

[test]
kernel_name: test0
dimensions: 1
global_size: 1 1 1
arg_in: 0 buffer ushort[1] 7
arg_out: 0 buffer ushort[1] 0
arg_in: 1 buffer double[1] 0x1.fffffffffffffp-26
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void test0(global half* out, global const double* in) { vstore_half(in[0], 0, out); }
