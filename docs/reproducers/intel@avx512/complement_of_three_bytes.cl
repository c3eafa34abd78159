// driver      Intel CPU runtime 2026.2, with AVX-512 code (CL_CONFIG_CPU_TARGET_ARCH=skx)
// timeout     the compiler loops for ever
// rule        ~a inverts every bit. [operators-bitwise]

/*!
[config]
name: complement_of_three_bytes

[test]
kernel_name: test0
dimensions: 1
global_size: 64 1 1
local_size: 64 1 1
arg_in: 0 buffer uchar3[64] repeat 0
arg_out: 0 buffer uchar3[64] repeat 255 240 15
arg_in: 1 buffer uchar3[64] repeat 0 15 240
!*/

kernel void test0(global uchar3* out, global const uchar3* in) { out[get_global_id(0)] = ~in[get_global_id(0)]; }
