// case        struct_argument/struct/shortx2_ushort2.indexed, reduced by clgauntlet 0.6.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// crash       the worker died of signal 11 (Segmentation fault)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: struct_argument_struct_shortx2_ushort2.indexed
build_options: -cl-std=CL1.2

[test]
name: struct_argument_struct_shortx2_ushort2.indexed
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 uchar16 2 0 1 0 0 0 189 13 255 251 181 0 249 255 249 59
arg_in: 1 buffer short[1] -3
arg_in: 2 buffer uint[1] 0
arg_in: 3 buffer int[1] 0
arg_out: 1 buffer short[1] 2
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// struct_argument/struct/shortx2_ushort2.indexed
typedef struct { short m0[2]; ushort2 m1; } test0_s0;
typedef struct { test0_s0 m0[2]; } test0_s1;
kernel void test0(test0_s1 given0, global short* out2, global const uint* in10, global const int* in11) {
  const size_t id = get_global_id(0);
  out2[id] = given0.m0[in10[id]].m0[in11[id]];
}
