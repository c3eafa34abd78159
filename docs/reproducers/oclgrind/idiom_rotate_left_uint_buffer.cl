// case        idiom_rotate_left/uint/buffer, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        valid source was refused: clCreateKernel returned CL_INVALID_KERNEL_NAME
// rule        The result is that of the shifts and masks as they are written. [operators-shift]
// log         OCLGRIND FATAL ERROR (./src/core/WorkItem.cpp:1681)
//             Undefined external function: llvm.fshl.i32
//             When creating kernel 'test0'
// widths      fails with uint, uint2, uint3, uint4, uint8, uint16
// types       fails with uchar, ushort, uint, ulong
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: idiom_rotate_left_uint_buffer
build_options: -cl-std=CL1.2

[test]
name: idiom_rotate_left_uint_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xbfffffff
arg_in: 1 buffer uint[1] 0x80000000
arg_in: 2 buffer uint[1] 31
arg_out: 0 buffer uint[1] 0x40000000
!*/

// idiom_rotate_left/uint/buffer
kernel void test0(global uint* out, global const uint* in_a, global const uint* in_b) {
  const size_t id = get_global_id(0);
  {
    const uint a = in_a[id];
    const uint b = in_b[id];
    const uint mask = 32 - 1, one = 1;
    out[id] = (uint)(a << (b & mask) | a >> (-b & mask));
  }
}
