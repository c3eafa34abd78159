// driver      rusticl 22.3.6, with code for a processor without F16C
// crash       the driver jumps to an address that holds no code
// rule        The value is rounded to a half in the direction that the suffix names. [vector-data-load-and-store-functions]

/*!
[config]
name: vstore_half_rtp_without_f16c

[test]
kernel_name: test0
dimensions: 1
global_size: 1 1 1
arg_in: 0 buffer ushort[1] 0
arg_out: 0 buffer ushort[1] 0x3c00
arg_in: 1 buffer float[1] 1
!*/

kernel void test0(global half* out, global const float* in) { vstore_half_rtp(in[0], 0, out); }
