// case        hunt/seed103/5149, reduced by clgauntlet 0.6.0 with the seed 103
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  out155
// where       lane 0 of work-item 1, in groups of 2
// in2         0 (0x00000000)
// in3         0 (0x00000000)
// in4         0 (0x00000000)
// in39        0 (0x0000)
// in149       0 (0x00000000)
// in150       1.401298464324817e-45 (0x00000001)
// in152       0 (0x00000000)
// in195       0 (0x00000000)
// in196       0 (0x00000000)
// in197       0 (0x00000000)
// in200       0 (0x00000000)
// in201       1 (0x3f800000)
// expected    1.401298464324817e-45 (0x00000001)
// actual      0 (0x00000000)
// differ      1 of 4 lanes
// rule        The program is defined for these inputs, and has one right result. [the-opencl-c-programming-language]
// work-items  fails with 2 in groups of 2, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: store_through_chosen_pointer
build_options: -cl-std=CL1.2

[test]
name: store_through_chosen_pointer
kernel_name: test0
dimensions: 1
global_size: 2 1 1
local_size: 2 1 1
arg_in: 0 buffer float[2] repeat 0
arg_in: 1 buffer float[2] repeat 0
arg_in: 2 buffer float[2] repeat 0
arg_in: 3 buffer short[2] repeat 0
arg_in: 4 buffer uint[2] repeat 0xffffffff
arg_in: 5 buffer float[2] repeat 0
arg_in: 6 buffer float[2] repeat 1.401298464324817e-45
arg_in: 7 buffer float[2] repeat 0
arg_in: 8 buffer uint[2] repeat 90
arg_in: 9 buffer float[2] repeat 0
arg_in: 10 buffer float[2] repeat 0
arg_in: 11 buffer uint[2] repeat 0
arg_in: 12 buffer float[2] repeat 0
arg_in: 13 buffer float[2] repeat 1
arg_in: 14 buffer float[2] repeat 0
arg_in: 15 buffer float[2] repeat 0
arg_in: 16 buffer float[2] repeat 0
arg_out: 8 buffer uint[2] 0 1
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// hunt/seed103/5149
typedef struct { float m0[2]; } test0_s0;
typedef struct { short m0[4]; float m1; float m2; } test0_s1;
typedef struct __attribute__((aligned(32))) { float m0; } test0_s2;
typedef struct { float m0[3]; float m1; float m2; } test0_s3;
test0_s0 test0_f1(float v22, private float (*v23)[4]) {
  return ((test0_s0){{-0x1p+3f, (*v23)[as_uint(v22)]}});
}
test0_s2 test0_f2(test0_s0 v57, global volatile float *restrict out61) {
  const size_t id = get_global_id(0);
  test0_s2 v50 = {v57.m0[1]};
  out61[id] = v50.m0;
  return v50;
}
kernel void test0(global const float* in2, global const float* in3, global const float* in4, global const short* in39, global float* out54, global const float* in149, global const float* in150, global const float* in152, global float* out155, global const float* in195, global const float* in196, global const uint* in197, global const float* in200, global const float* in201, global const float* in203, global const float* in204, global const float* in205) {
  local test0_s1 tile38[16];
  const size_t id = get_global_id(0);
  const size_t lid = get_local_id(0);
  float v1 = in195[id];
  float v5[4] = {in2[id], in3[id], v1, in4[id]};
  test0_s0 v35 = test0_f1(v1, &v5);
  tile38[lid] = ((test0_s1){.m2 = in196[id], .m0 = {[3] = in39[id], [0] = (short)-1, [1] = (short)32767, [2] = (short)-13817}, .m1 = v35.m0[in197[id]]});
  test0_s2 v63 = test0_f2(v35, &out54[0]);
  float v83 = in200[id];
  private float *v84 = &v83;
  if ((uint)lid) {
    v84 = &v1;
  }
  *v84 = in201[id];
  float v151[3][2] = {[1] = {in149[id], in203[id]}, [2] = {[1] = in150[id]}, [0] = {[0] = v35.m0[1], [1] = v1}};
  test0_s3 v153 = {{0x1.4p+1f, in204[id], in205[id]}, v151[as_uint(v1) % 3U][lid], in152[id]};
  out155[id] = v153.m1;
}
