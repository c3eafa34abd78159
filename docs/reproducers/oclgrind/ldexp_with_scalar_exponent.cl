// driver      Oclgrind 21.10
// fail        the lanes after the first take their exponent from beyond the scalar
// rule        ldexp(floatn, int) multiplies each lane by 2 to that one power. [table-builtin-math]

/*!
[config]
name: ldexp_with_scalar_exponent

[test]
kernel_name: test0
dimensions: 1
global_size: 1 1 1
arg_in: 1 buffer float4[1] 1 1 1 1
arg_in: 2 buffer int[1] 3
arg_out: 0 buffer uint4[1] 0x41000000 0x41000000 0x41000000 0x41000000
!*/

kernel void test0(global float4* out, global const float4* x, global const int* n) {
  out[0] = ldexp(x[0], n[0]);
}
