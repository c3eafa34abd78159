// case        ternary/char/literal_b, reduced by clgauntlet 0.1.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// crash       the worker died of signal 11 (Segmentation fault)
// rule        A scalar condition is true if not 0; a lane of a vector condition, if its top bit is set. [operators-ternary-selection]
// widths      fails with char; passes with char2, char3, char4, char8, char16
// types       fails with char; passes with uchar, short, ushort, int, uint, long, ulong
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: ternary_char_literal_b
build_options: -cl-std=CL1.2

[test]
name: ternary_char_literal_b
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] 127
arg_in: 1 buffer char[1] -128
arg_in: 2 buffer char[1] -128
arg_out: 0 buffer int[1] -128
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// ternary/char/literal_b
kernel void test0(global int* out, global const char* in_a, global const char* in_c) {
  const size_t id = get_global_id(0);
  {
    const char a = in_a[id];
    const char c = in_c[id];
    out[id] = a ? ((char)-128) : c;
  }
}
