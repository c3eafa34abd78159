// case        chain_shl/uint/convert_long.a.literal, reduced by clgauntlet 0.5.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  out1
// where       lane 0 of work-item 0, in groups of 1
// in0         4286578688 (0xff800000)
// expected    274341036032 (0x0000003fe0000000)
// actual      -536870912 (0xffffffffe0000000)
// differ      1 of 1 lane
// rule        Each operation gives its own exact result, whichever one feeds it. [operators]
// widths      fails with uint and with uint2
// types       fails with uint; passes with int, long, ulong, char, uchar, short, ushort
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cles_khr_int64

/*!
[config]
name: chain_shl_uint_convert_long.a.literal
build_options: -cl-std=CL1.2

[test]
name: chain_shl_uint_convert_long.a.literal
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xff800000
arg_in: 1 buffer long[1] -274341036033
arg_out: 1 buffer long[1] 274341036032
!*/

// chain_shl/uint/convert_long.a.literal
kernel void test0(global const uint* in0, global long* out1) {
  const size_t id = get_global_id(0);
  out1[id] = convert_long(in0[id]) << 6L;
}
