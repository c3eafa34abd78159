// case        struct_beside_pointer/struct/short_shortx2.struct_call.noinline, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  out11
// where       lane 0 of work-item 6, in groups of 8
// in6         0 (0x0000)
// expected    0 (0x0000)
// actual      24480 (0x5fa0)
// differ      2 of 8 lanes
// rule        A struct is initialised, copied and passed as in C99, and each member keeps its value. [operators-assignment]
// work-items  fails with 8 in groups of 8, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: struct_beside_pointer_struct_short_shortx2.struct_call.noinline
build_options: -cl-std=CL1.2

[test]
name: struct_beside_pointer_struct_short_shortx2.struct_call.noinline
kernel_name: test0
dimensions: 1
global_size: 8 1 1
local_size: 8 1 1
arg_in: 0 buffer short[8] repeat 0
arg_in: 1 buffer short[8] repeat 90
arg_out: 1 buffer short[8] repeat 0
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// struct_beside_pointer/struct/short_shortx2.struct_call.noinline
typedef struct { short m0; short m1[2]; } test0_s0;
__attribute__((noinline)) test0_s0 test0_f1(test0_s0 p3) {
  return p3;
}
kernel void test0(global const short* in6, global short* out11) {
  const size_t id = get_global_id(0);
  test0_s0 v5;
  v5.m0 = in6[id];
  test0_s0 v10 = test0_f1(v5);
  out11[id] = v10.m0;
}
