// case        hunt/seed113/148483, reduced by clgauntlet 0.6.0 with the seed 113
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H100 80GB HBM3
// fail        wrong result
// expression  out18
// where       lane 7 of work-item 0, in groups of 1
// in7.s7      1426581131 (0x5507e68b)
// in17.s3     0 (0x00000000)
// expected    -203797304 (0xf3da4cc8)
// actual      0 (0x00000000)
// differ      1 of 16 lanes
// rule        The program is defined for these inputs, and has one right result. [the-opencl-c-programming-language]
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: hunt_seed113_148483
build_options: -cl-std=CL1.2

[test]
name: hunt_seed113_148483
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int16[1] -206436017 -257 2 5083588 -2020882098 -1639348307 0 1426581131 -16385 \
    103279477 -16777215 1046449089 3070 -2147483640 65536 -896483725
arg_in: 1 buffer int4[1] 0 0 0 0
arg_in: 2 buffer int16[1] -29490860 -37 -1 726225 -288697443 -234192616 -1 203797303 -2341 \
    14754210 -2396746 149492726 437 -306783378 9361 -128069104
arg_out: 2 buffer int16[1] 29490859 36 0 -726226 288697442 234192615 0 -203797304 2340 -14754211 \
    2396745 -149492727 -438 306783377 -9362 128069103
!*/

// hunt/seed113/148483
kernel void test0(global const int16* in7, global const int4* in17, global int16* out18) {
  const size_t id = get_global_id(0);
  { int16 r = mad_hi(((int16)(134217727)), shuffle(in17[id], ((uint16)(17U))), in7[id]); out18[id] = (r /= ((int16)(-7)), r); }
}
