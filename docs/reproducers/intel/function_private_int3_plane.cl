// case        function_private/int3/plane, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  out2
// where       lane 0 of work-item 1, in groups of 8
// given0.s0   33554432 (0x02000000)
// expected    33554432 (0x02000000)
// actual      -348942268 (0xeb339044)
// differ      18 of 24 lanes
// rule        A function gets copies of its arguments, and its caller the value that it returns. [function-qualifiers]
// widths      fails with int3; passes with int, int2, int4, int8, int16
// types       fails with char3, uchar3, short3, ushort3, int3, uint3, long3, ulong3
// work-items  fails with 8 in groups of 8, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: function_private_int3_plane
build_options: -cl-std=CL1.2

[test]
name: function_private_int3_plane
kernel_name: test0
dimensions: 1
global_size: 8 1 1
local_size: 8 1 1
arg_in: 0 int3 33554432 -348942268 129
arg_in: 1 buffer int3[8] repeat 90
arg_out: 1 buffer int3[8] repeat 33554432 -348942268 129
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// function_private/int3/plane
typedef struct { uchar m0; int3 m1[3]; } test0_s0;
__attribute__((noinline)) void test0_f1(int3 given3, global int3 *out4) {
  const size_t id = get_global_id(0);
  test0_s0 v1 = {.m1 = {(int3)(2049), (int3)(16777215), given3}};
  out4[id] = v1.m1[2];
}
kernel void test0(int3 given0, global int3* out2) {
  test0_f1(given0, &out2[0]);
}
