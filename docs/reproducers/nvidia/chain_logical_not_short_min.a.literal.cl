// case        chain_logical_not/short/min.a.literal, reduced by clgauntlet 0.5.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  out3
// where       lane 0 of work-item 0, in groups of 1
// in2         1 (0x0001)
// expected    1 (0x00000001)
// actual      0 (0x00000000)
// differ      1 of 1 lane
// rule        Each operation gives its own exact result, whichever one feeds it. [operators]
// types       fails with short; passes with int, uint, long, ulong, char, uchar, ushort
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: chain_logical_not_short_min.a.literal
build_options: -cl-std=CL1.2

[test]
name: chain_logical_not_short_min.a.literal
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer short[1] 1
arg_in: 1 buffer int[1] -2
arg_out: 1 buffer int[1] 1
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// chain_logical_not/short/min.a.literal
kernel void test0(global const short* in2, global int* out3) {
  const size_t id = get_global_id(0);
  out3[id] = !min(in2[id], ((short)0));
}
