// case        chain_range/int/abs.literal, reduced by clgauntlet 0.6.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H100 80GB HBM3
// fail        wrong result
// expression  out9
// where       lane 0 of work-item 0, in groups of 1
// in0         -2147483648 (0x80000000)
// expected    0 (0x0000000000000000)
// actual      2147483648 (0x0000000080000000)
// differ      1 of 1 lane
// rule        Each operation gives its own exact result, whatever is known of its operand. [operators]
// widths      fails with int and with int2
// types       fails with int and with short; passes with long and with char
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cles_khr_int64

/*!
[config]
name: chain_range_int_abs.literal
build_options: -cl-std=CL1.2

[test]
name: chain_range_int_abs.literal
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] -2147483648
arg_in: 1 buffer ulong[1] 0xffffffffffffffff
arg_out: 1 buffer ulong[1] 0
!*/

// chain_range/int/abs.literal
kernel void test0(global const int* in0, global ulong* out9) {
  const size_t id = get_global_id(0);
  out9[id] = convert_ulong_sat(as_int(abs(in0[id])));
}
