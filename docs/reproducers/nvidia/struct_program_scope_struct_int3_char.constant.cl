// case        struct_program_scope/struct/int3_char.constant, reduced by clgauntlet 0.5.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        wrong result
// expression  out2
// where       lane 2 of work-item 0, in groups of 1
// in4         1 (0x00000001)
// expected    1024 (0x00000400)
// actual      10 (0x0000000a)
// differ      1 of 3 lanes
// rule        A struct is initialised, copied and passed as in C99, and each member keeps its value. [operators-assignment]
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: struct_program_scope_struct_int3_char.constant
build_options: -cl-std=CL1.2

[test]
name: struct_program_scope_struct_int3_char.constant
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int3[1] -1025 -1025 -1025
arg_in: 1 buffer uint[1] 1
arg_out: 0 buffer int3[1] 1024 1024 1024
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// struct_program_scope/struct/int3_char.constant
typedef struct { int3 m0; char m1; } test0_s0;
constant test0_s0 test0_data0[2] = {{(int3)(65536), (char)-128}, {(int3)(1024), (char)10}};
kernel void test0(global int3* out2, global const uint* in4) {
  const size_t id = get_global_id(0);
  out2[id] = test0_data0[in4[id]].m0;
}
