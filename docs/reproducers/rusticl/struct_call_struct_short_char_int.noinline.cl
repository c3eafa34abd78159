// case        struct_call/struct/short_char_int.noinline, reduced by clgauntlet 0.6.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// fail        wrong result
// expression  out12
// where       lane 0 of work-item 0, in groups of 1
// in4         0 (0x0000)
// expected    0 (0x0000)
// actual      -1 (0xffff)
// differ      1 of 1 lane
// rule        A struct is initialised, copied and passed as in C99, and each member keeps its value. [operators-assignment]
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: struct_call_struct_short_char_int.noinline
build_options: -cl-std=CL1.2

[test]
name: struct_call_struct_short_char_int.noinline
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer short[1] 0
arg_in: 1 buffer short[1] -1
arg_out: 1 buffer short[1] 0
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// struct_call/struct/short_char_int.noinline
typedef struct { short m0; char m1; int m2; } test0_s0;
test0_s0 test0_f1(test0_s0 p1, test0_s0 p2) {
  p1 = p2;
  return p1;
}
kernel void test0(global const short* in4, global short* out12) {
  const size_t id = get_global_id(0);
  test0_s0 v3;
  v3.m0 = in4[id];
  test0_s0 v8 = test0_f1(v3, ((test0_s0){(short)-1, (char)0, 2147483647}));
  out12[id] = v3.m0;
}
