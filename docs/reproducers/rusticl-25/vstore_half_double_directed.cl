// driver      rusticl 25.0.7 with RUSTICL_FEATURES=fp64
// fail        the suffix is ignored: 1 + 2^-12 is stored as 1 by _rtp, and 1 + 3 * 2^-12 as 1 + 2^-10 by _rtz and _rtn
// rule        A double is converted to half in the named rounding mode. [vector-data-load-and-store-functions]
// needs       cl_khr_fp64

/*!
[config]
name: vstore_half_double_directed
require_device_extensions: cl_khr_fp64

[test]
kernel_name: test0
dimensions: 1
global_size: 1 1 1
arg_in: 0 buffer ushort[3] 0 0 0
arg_out: 0 buffer ushort[3] 0x3c01 0x3c00 0x3c00
arg_in: 1 buffer double[2] 0x1.001p0 0x1.003p0
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void test0(global half* out, global const double* in) {
  vstore_half_rtp(in[0], 0, out);
  vstore_half_rtz(in[1], 1, out);
  vstore_half_rtn(in[1], 2, out);
}
