// case        idiom_array/char/literal, reduced by clgauntlet 0.1.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// crash       the worker died of signal 11 (Segmentation fault)
// rule        An element of a private array holds what was last stored in it. [operators-indirection]
// widths      fails with char, char2, char3, char4, char8, char16
// types       fails with char and with uchar; passes with short, ushort, int, uint, long, ulong
// operands    fails with all literal; passes with all from buffers
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: idiom_array_char_literal
build_options: -cl-std=CL1.2

[test]
name: idiom_array_char_literal
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer char[1] -128
arg_out: 0 buffer char[1] 127
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// idiom_array/char/literal
kernel void test0(global char* out) {
  const size_t id = get_global_id(0);
  {
    char r[4] = {((char)-128), ((char)-128), ((char)-128), ((char)-128)}; r[(2147483648U) & 3] = ~((char)-128);
    out[id] = r[(2147483648U) & 3];
  }
}
