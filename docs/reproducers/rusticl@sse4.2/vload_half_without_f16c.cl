// driver      rusticl 22.3.6, with code for a processor without F16C
// crash       the driver aborts
// rule        Each half becomes the float of the same value. [vector-data-load-and-store-functions]

/*!
[config]
name: vload_half_without_f16c

[test]
kernel_name: test0
dimensions: 1
global_size: 1 1 1
arg_in: 0 buffer float[1] 0
arg_out: 0 buffer float[1] 1
arg_in: 1 buffer ushort[1] 0x3c00
!*/

kernel void test0(global float* out, global const half* in) { out[0] = vload_half(0, in); }
