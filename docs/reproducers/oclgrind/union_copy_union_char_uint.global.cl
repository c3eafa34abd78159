// case        union_copy/union/char_uint.global, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        wrong result: the lane is as it was before the launch, so the store may have been dropped
// expression  out3
// where       lane 0 of work-item 0, in groups of 1
// expected    4261412865 (0xfe000001)
// actual      33554430 (0x01fffffe)
// differ      1 of 2 lanes
// rule        A member of a union reads the bytes that were stored through another. [reinterpreting-types-using-unions]
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: union_copy_union_char_uint.global
build_options: -cl-std=CL1.2

[test]
name: union_copy_union_char_uint.global
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uchar[4] 1 0 0 254
arg_in: 1 buffer char[1] -2
arg_in: 2 buffer uint[1] 0x01fffffe
arg_out: 1 buffer char[1] 1
arg_out: 2 buffer uint[1] 0xfe000001
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// union_copy/union/char_uint.global
typedef union { char m0; uint m1; } test0_s0;
kernel void test0(global const test0_s0* in0, global char* out2, global uint* out3) {
  const size_t id = get_global_id(0);
  test0_s0 v1 = in0[id];
  out2[id] = v1.m0;
  out3[id] = v1.m1;
}
