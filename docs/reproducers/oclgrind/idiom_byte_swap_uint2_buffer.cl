// case        idiom_byte_swap/uint2/buffer, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        wrong result: the lane still holds its poison, so the store may have been dropped
// expression  (uint2)((a >> (uint)0 & (uint)255) << (uint)24 | (a >> (uint)8 & (uint)255) << (uint)16 | (a >> (uint)16 & (uint)255) << (uint)8 | (a >> (uint)24 & (uint)255) << (uint)0)
// where       lane 1 of work-item 0, in groups of 1
// a.s1        4294967295 (0xffffffff)
// expected    4294967295 (0xffffffff)
// actual      0 (0x00000000)
// differ      1 of 2 lanes
// rule        The result is that of the shifts and masks as they are written. [operators-shift]
// widths      fails with uint2, uint3, uint4, uint8, uint16; passes with uint
// types       fails with ushort2, uint2, ulong2
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: idiom_byte_swap_uint2_buffer
build_options: -cl-std=CL1.2

[test]
name: idiom_byte_swap_uint2_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint2[1] 0xffffff7f 0
arg_in: 1 buffer uint2[1] 0x80000000 0xffffffff
arg_out: 0 buffer uint2[1] 128 0xffffffff
!*/

// idiom_byte_swap/uint2/buffer
kernel void test0(global uint2* out, global const uint2* in_a) {
  const size_t id = get_global_id(0);
  {
    const uint2 a = in_a[id];
    out[id] = (uint2)((a >> (uint)0 & (uint)255) << (uint)24 | (a >> (uint)8 & (uint)255) << (uint)16 | (a >> (uint)16 & (uint)255) << (uint)8 | (a >> (uint)24 & (uint)255) << (uint)0);
  }
}
