// case        pointer_program_scope/int/global, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// crash       the worker died of signal 11 (Segmentation fault)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// types       fails with int, uchar, short, ulong
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       __opencl_c_program_scope_global_variables

/*!
[config]
name: pointer_program_scope_int_global
build_options: -cl-std=CL3.0

[test]
name: pointer_program_scope_int_global
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] -131073
arg_in: 1 buffer uint[1] 1
arg_out: 0 buffer int[1] 131072
!*/

// pointer_program_scope/int/global
global int test0_data0[4] = {-2147483647 - 1, 131072, -8388608, 16384};
global int *global test0_data1[2] = {&test0_data0[3], &test0_data0[1]};
kernel void test0(global int* out3, global const uint* in4) {
  const size_t id = get_global_id(0);
  out3[id] = *test0_data1[in4[id]];
}
