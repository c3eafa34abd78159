// case        loop_long/uint/uniform, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// fail        wrong result
// expression  out6
// where       lane 0 of work-item 0, in groups of 1
// in7         70000 (0x00011170)
// expected    69999 (0x0001116f)
// actual      65534 (0x0000fffe)
// differ      1 of 1 lane
// rule        A loop gives what its trips give one after the other, as in C99. [the-opencl-c-programming-language]
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: loop_long_uint_uniform
build_options: -cl-std=CL1.2

[test]
name: loop_long_uint_uniform
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xfffeee90
arg_in: 1 buffer uint[1] 0x00011170
arg_out: 0 buffer uint[1] 0x0001116f
!*/

// loop_long/uint/uniform
kernel void test0(global uint* out6, global const uint* in7) {
  const size_t id = get_global_id(0);
  for (uint t4 = 0U; t4 < in7[id]; t4 = t4 + 1U) {
    out6[id] = t4;
  }
}
