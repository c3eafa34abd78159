// case        hunt/seed101/1573, reduced by clgauntlet 0.6.0 with the seed 101
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  out45
// where       lane 0 of work-item 0, in groups of 1
// expected    1 (0x01)
// actual      0 (0x00)
// differ      1 of 1 lane
// rule        The program is defined for these inputs, and has one right result. [the-opencl-c-programming-language]
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cles_khr_int64, cl_khr_byte_addressable_store

/*!
[config]
name: struct_made_from_another
build_options: -cl-std=CL1.2

[test]
name: struct_made_from_another
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer char[1] -2
arg_out: 0 buffer char[1] 1
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// hunt/seed101/1573
typedef struct { short m0; long m1; long m2; uchar m3; } test0_s0;
typedef struct { short m0; long m1; char m2; } test0_s1;
__attribute__((noinline)) test0_s1 test0_f1(test0_s0 v10) {
  return ((test0_s1){v10.m0, v10.m2, (char)1});
}
kernel void test0(global char* out45) {
  const size_t id = get_global_id(0);
  test0_s1 v17 = test0_f1(((test0_s0){(short)-16, 2L, 0L, (uchar)33}));
  out45[id] = v17.m2;
}
