// case        pointer_program_scope/int/constant, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        wrong result
// expression  out3
// where       lane 0 of work-item 0, in groups of 1
// in4         0 (0x00000000)
// expected    65536 (0x00010000)
// actual      0 (0x00000000)
// differ      1 of 1 lane
// rule        Pointers are made, moved, compared and followed as in C99, in each address space. [operators-indirection]
// types       fails with int, uchar, short, ulong
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: pointer_program_scope_int_constant
build_options: -cl-std=CL1.2

[test]
name: pointer_program_scope_int_constant
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] -65537
arg_in: 1 buffer uint[1] 0
arg_out: 0 buffer int[1] 65536
!*/

// pointer_program_scope/int/constant
constant int test0_data0[4] = {1, 2, -1, 65536};
constant int *constant test0_data1[2] = {&test0_data0[3], &test0_data0[1]};
kernel void test0(global int* out3, global const uint* in4) {
  const size_t id = get_global_id(0);
  out3[id] = *test0_data1[in4[id]];
}
