// driver      Intel CPU runtime 2026.2, with SSE4.2 code (CL_CONFIG_CPU_TARGET_ARCH=corei7)
// fail        a literal NaN with its sign bit set is stored as 0x8200, which is -2^-15
// rule        A float is converted to half, so a NaN stays a NaN. [vector-data-load-and-store-functions]

/*!
[config]
name: vstore_half_rte_negative_nan

[test]
kernel_name: test0
dimensions: 1
global_size: 1 1 1
arg_in: 0 buffer int[1] -2
arg_out: 0 buffer int[1] 1
arg_in: 1 buffer ushort[1] 0
arg_in: 2 int 0
!*/

kernel void test0(global int* out, global half* m, int zero) {
  vstore_half_rte(-NAN, 0, m);
  out[0] = isnan(vload_half(zero, m));
}
