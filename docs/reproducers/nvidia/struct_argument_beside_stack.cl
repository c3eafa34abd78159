// case        struct_beside_pointer/struct/short_int.struct_call.noinline, reduced by clgauntlet 0.6.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  out26
// where       lane 0 of work-item 0, in groups of 1
// in0         0 (0x00000000)
// in13        0 (0x00000000)
// in16        0 (0x00000000)
// in22        0 (0x00000000)
// in23        0 (0x00)
// expected    0 (0x00000000)
// actual      -1845493760 (0x92000000)
// differ      1 of 2 lanes
// rule        A struct is initialised, copied and passed as in C99, and each member keeps its value. [operators-assignment]
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: struct_argument_beside_stack
build_options: -cl-std=CL1.2

[test]
name: struct_argument_beside_stack
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0
arg_in: 1 buffer uint[1] 0
arg_in: 2 buffer uint[1] 0
arg_in: 3 buffer int[1] 0
arg_in: 4 buffer uchar[1] 0
arg_in: 5 buffer int[1] -1
arg_in: 6 buffer uint[1] 0xffffffff
arg_out: 5 buffer int[1] 0
arg_out: 6 buffer uint[1] 0
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// struct_beside_pointer/struct/short_int.struct_call.noinline
typedef struct { short m0; int m1; } test0_s0;
__attribute__((noinline)) test0_s0 test0_f2(uchar p17, test0_s0 p18, test0_s0 p19) {
  if (p17 & ((uchar)1)) {
    p18 = p19;
  }
  return p18;
}
kernel void test0(global const uint* in0, global const uint* in13, global const uint* in16, global const int* in22, global const uchar* in23, global int* out26, global uint* out28) {
  const size_t id = get_global_id(0);
  const size_t lid = get_local_id(0);
  uint v1 = in0[id];
  uint v14 = in13[id];
  private uint *v15 = &v14;
  if ((uint)lid) {
    v15 = &v1;
  }
  *v15 = in16[id];
  test0_s0 v20;
  v20.m1 = in22[id];
  test0_s0 v24 = test0_f2(in23[id], v20, ((test0_s0){(short)2049, -2147483647 - 1}));
  out26[id] = v24.m1;
  out28[id] = v1;
}
