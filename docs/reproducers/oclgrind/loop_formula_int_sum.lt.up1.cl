// case        loop_formula/int/sum.lt.up1, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        valid source was refused: clCreateKernel returned CL_INVALID_KERNEL_NAME
// rule        The source is valid, so it has to build. [the-opencl-c-programming-language]
// log         OCLGRIND FATAL ERROR (./src/core/common.cpp:364)
//             Unsupported constant int size: 5 bytes
//             When creating kernel 'test0'
// types       fails with uchar, ushort, int, uint, long, ulong; passes with char and with short
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: loop_formula_int_sum.lt.up1
build_options: -cl-std=CL1.2

[test]
name: loop_formula_int_sum.lt.up1
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0
arg_in: 1 buffer uint[1] 0xffffffff
arg_in: 2 buffer int[1] 0
arg_out: 1 buffer uint[1] 0
!*/

// loop_formula/int/sum.lt.up1
kernel void test0(global const uint* in4, global uint* out9, global const int* in11) {
  const size_t id = get_global_id(0);
  uint v6 = 0U;
  uint v7 = in4[id];
  for (int t8 = in11[id]; t8; t8 = t8 + 1) {
    v7 = (uint)t8;
    v6 = v6 + v7;
  }
  out9[id] = v6;
}
