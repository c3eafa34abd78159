// case        idiom_struct_copy/ushort/buffer, reduced by clgauntlet 0.1.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// fail        wrong result
// expression  const struct { char before; ushort member; char after; } pair[2] = {{1, b, 2}, {3, c, 4}}, copy = pair[a & 1]; copy.member
// where       lane 0 of work-item 0, in groups of 1
// a           4294967295 (0xffffffff)
// b           32768 (0x8000)
// c           32768 (0x8000)
// expected    32768 (0x8000)
// actual      3 (0x0003)
// differ      1 of 1 lane
// rule        A copy of a struct has the members of the original. [operators-assignment]
// widths      fails with ushort; passes with ushort2, ushort3, ushort4, ushort8, ushort16
// types       fails with char, uchar, short, ushort; passes with int, uint, long, ulong
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: idiom_struct_copy_ushort_buffer
build_options: -cl-std=CL1.2

[test]
name: idiom_struct_copy_ushort_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer ushort[1] 32767
arg_in: 1 buffer uint[1] 0xffffffff
arg_in: 2 buffer ushort[1] 32768
arg_in: 3 buffer ushort[1] 32768
arg_out: 0 buffer ushort[1] 32768
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// idiom_struct_copy/ushort/buffer
kernel void test0(global ushort* out, global const uint* in_a, global const ushort* in_b, global const ushort* in_c) {
  const size_t id = get_global_id(0);
  {
    const uint a = in_a[id];
    const ushort b = in_b[id];
    const ushort c = in_c[id];
    const struct { char before; ushort member; char after; } pair[2] = {{1, b, 2}, {3, c, 4}}, copy = pair[a & 1];
    out[id] = copy.member;
  }
}
