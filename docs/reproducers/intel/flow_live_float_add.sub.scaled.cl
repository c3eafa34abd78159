// case        flow_live/float/add.sub.scaled, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  out10
// where       lane 0 of work-item 0, in groups of 2
// in0         0 (0x00000000)
// in2         23.5 (0x41bc0000)
// in4         4 (0x40800000)
// expected    376 (0x43bc0000)
// actual      -2632 (0xc5248000)
// differ      1 of 2 lanes
// rule        A barrier leaves each work-item's private values as they are. [synchronization-functions]
// widths      fails with float and with float2
// types       fails with float, double, half; passes with uint and with ulong
// work-items  fails with 2 in groups of 2, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: flow_live_float_add.sub.scaled
build_options: -cl-std=CL1.2

[test]
name: flow_live_float_add.sub.scaled
kernel_name: test0
dimensions: 1
global_size: 2 1 1
local_size: 2 1 1
arg_in: 0 buffer float[2] repeat 0
arg_in: 1 buffer float[2] repeat 23.5
arg_in: 2 buffer float[2] 4 -28
arg_in: 3 buffer float[2] -0.011962889693677425 -0.00022894142603036016
arg_out: 3 buffer float[2] 376 18424
!*/

// flow_live/float/add.sub.scaled
kernel void test0(global const float* in0, global const float* in2, global const float* in4, global float* out10) {
  const size_t id = get_global_id(0);
  float v3 = in2[id];
  float v5 = in4[id];
  v3 = in0[id] - (v5 * v3);
  barrier(CLK_LOCAL_MEM_FENCE);
  out10[id] = in0[id] - (v5 * v3);
}
