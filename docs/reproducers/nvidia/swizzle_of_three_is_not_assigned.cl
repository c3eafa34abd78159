// case        hunt/seed114/51096, reduced by clgauntlet 0.6.0 with the seed 114
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H100 80GB HBM3
// fail        wrong result
// expression  out24
// where       lane 1 of work-item 0, in groups of 1
// in0.s1      1 (0x0001)
// in16.s1     0 (0x0000000000000000)
// expected    1 (0x0000000000000001)
// actual      0 (0x0000000000000000)
// differ      3 of 4 lanes
// rule        The program is defined for these inputs, and has one right result. [the-opencl-c-programming-language]
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cles_khr_int64, cl_khr_byte_addressable_store

/*!
[config]
name: hunt_seed114_51096
build_options: -cl-std=CL1.2

[test]
name: hunt_seed114_51096
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer ushort3[1] 1 1 1
arg_in: 1 buffer long4[1] 0 0 0 0
arg_in: 2 buffer long4[1] -1 -2 -2 -2
arg_out: 2 buffer long4[1] 0 1 1 1
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// hunt/seed114/51096
kernel void test0(global const ushort3* in0, global const long4* in16, global long4* out24) {
  const size_t id = get_global_id(0);
  { long4 r = in16[id]; r.s321 = (convert_long3_sat_rtp(in0[id]) % ((ushort)64)); out24[id] = r; }
}
