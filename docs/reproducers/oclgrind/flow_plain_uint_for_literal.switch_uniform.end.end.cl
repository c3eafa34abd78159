// case        flow_plain/uint/for_literal.switch_uniform.end.end, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        wrong result: the lane is as it was before the launch, so the store may have been dropped
// expression  out3
// where       lane 0 of work-item 0, in groups of 1
// in1         0 (0x00000000)
// in9         4 (0x00000004)
// expected    0 (0x00000000)
// actual      4294967295 (0xffffffff)
// differ      2 of 2 lanes
// rule        Statements are those of C99, and each work-item takes its own path. [the-opencl-c-programming-language]
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: flow_plain_uint_for_literal.switch_uniform.end.end
build_options: -cl-std=CL1.2

[test]
name: flow_plain_uint_for_literal.switch_uniform.end.end
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0
arg_in: 1 buffer uint[1] 0xffffffff
arg_in: 2 buffer uint[1] 0xffffffff
arg_in: 3 buffer uint[1] 4
arg_out: 1 buffer uint[1] 0
arg_out: 2 buffer uint[1] 0
!*/

// flow_plain/uint/for_literal.switch_uniform.end.end
kernel void test0(global const uint* in1, global uint* out3, global uint* out8, global const uint* in9) {
  const size_t id = get_global_id(0);
  switch (in9[id] & 3U) {
    case 0: {
      out8[id] = in1[id];
    }
    case 1: {
      out3[id] = in1[id];
    }
  }
}
