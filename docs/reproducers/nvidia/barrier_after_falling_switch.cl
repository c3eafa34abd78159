// case        hunt/seed105/5318, reduced by clgauntlet 0.6.0 with the seed 105
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  out12
// where       lane 0 of work-item 2, in groups of 4
// in2         1 (0x00000001)
// in6         1 (0x00000001)
// in15        0 (0x00000000)
// in16        1 (0x00000001)
// expected    1 (0x00000001)
// actual      0 (0x00000000)
// differ      1 of 12 lanes
// rule        The program is defined for these inputs, and has one right result. [the-opencl-c-programming-language]
// work-items  fails with 4 in groups of 4, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: barrier_after_falling_switch
build_options: -cl-std=CL1.2

[test]
name: barrier_after_falling_switch
kernel_name: test0
dimensions: 1
global_size: 4 1 1
local_size: 4 1 1
arg_in: 0 buffer uint[4] repeat 1
arg_in: 1 buffer uint[1] 1
arg_in: 2 buffer uint[4] repeat 90
arg_in: 3 buffer uint[4] repeat 90
arg_in: 4 buffer uint[4] 0xfffffffe 0xfffffffe 0x5a5a5a5a 0xfffffffe
arg_in: 5 buffer int[4] repeat 0
arg_in: 6 buffer int[4] 0 0 1 0
arg_out: 2 buffer uint[4] repeat 1
arg_out: 3 buffer uint[4] repeat 1
arg_out: 4 buffer uint[4] 1 1 0x5a5a5a5a 1
!*/

// hunt/seed105/5318
__attribute__((reqd_work_group_size(4, 1, 1)))
kernel void test0(global const uint* in2, global const uint* in6, global uint* out10, global uint* out12, global uint* out14, global const int* in15, global const int* in16) {
  local uint tile5[128];
  const size_t id = get_global_id(0);
  const size_t lid = get_local_id(0);
  const size_t group = get_group_id(0);
  {
    switch (in6[group]) {
      case 1: {
        if (in15[id]) {
          goto done1;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (in16[id]) {
          break;
        }
      }
      default: {
        out14[id] = in2[id];
      }
    }
    tile5[lid] = in2[id];
    barrier(CLK_LOCAL_MEM_FENCE);
    out12[id] = tile5[0U];
    done1:;
  }
  out10[id] = in2[id];
}
