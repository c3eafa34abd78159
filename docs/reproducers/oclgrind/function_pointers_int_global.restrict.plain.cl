// case        function_pointers/int/global.restrict.plain, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        valid source was refused: clCreateKernel returned CL_INVALID_KERNEL_NAME
// rule        The source is valid, so it has to build. [restrictions]
// log         OCLGRIND FATAL ERROR (./src/core/WorkItem.cpp:1681)
//             Undefined external function: llvm.experimental.noalias.scope.decl
//             When creating kernel 'test0'
// types       fails with int, uchar, ulong
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: function_pointers_int_global.restrict.plain
build_options: -cl-std=CL1.2

[test]
name: function_pointers_int_global.restrict.plain
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uchar[8] 255 255 255 255 90 90 90 90
arg_in: 1 buffer uchar[8] 255 255 255 255 90 90 90 90
arg_in: 2 buffer int[1] 0
arg_out: 0 buffer uchar[8] 0 0 0 0 90 90 90 90
!*/

// function_pointers/int/global.restrict.plain
typedef struct { int m0[2]; } test0_s0;
global int *test0_f1(global int *restrict p4, global const int *restrict p5) {
  p4[0] = p5[0];
  return &p4[1];
}
kernel void test0(global test0_s0* out0, global test0_s0* out1, global const int* in2) {
  const size_t id = get_global_id(0);
  out1[id].m0[0] = in2[id];
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  global int *v6 = test0_f1(&out0[id].m0[0], &out1[id].m0[0]);
}
