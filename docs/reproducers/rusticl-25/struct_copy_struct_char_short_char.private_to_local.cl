// case        struct_copy/struct/char_short_char.private_to_local, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  out5
// where       lane 0 of work-item 1, in groups of 2
// in1         1 (0x01)
// expected    1 (0x01)
// actual      0 (0x00)
// differ      1 of 2 lanes
// rule        A struct is initialised, copied and passed as in C99, and each member keeps its value. [operators-assignment]
// work-items  fails with 2 in groups of 2, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: struct_copy_struct_char_short_char.private_to_local
build_options: -cl-std=CL1.2

[test]
name: struct_copy_struct_char_short_char.private_to_local
kernel_name: test0
dimensions: 1
global_size: 2 1 1
local_size: 2 1 1
arg_in: 0 buffer char[2] repeat 1
arg_in: 1 buffer char[2] repeat 90
arg_out: 1 buffer char[2] repeat 1
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// struct_copy/struct/char_short_char.private_to_local
typedef struct { char m0; short m1; char m2; } test0_s0;
kernel void test0(global const char* in1, global char* out5) {
  local test0_s0 tile4[64];
  const size_t id = get_global_id(0);
  const size_t lid = get_local_id(0);
  test0_s0 v0;
  v0.m0 = in1[id];
  tile4[lid] = v0;
  out5[id] = tile4[lid].m0;
}
