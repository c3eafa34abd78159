// case        add_sat/uchar/literal, reduced by clgauntlet 0.1.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// fail        wrong result: the lane still holds its poison, so the store may have been dropped
// expression  add_sat(((uchar)128), ((uchar)128))
// where       lane 0 of work-item 0, in groups of 1
// a           128 (0x80)
// b           128 (0x80)
// expected    255 (0xff)
// actual      0 (0x00)
// differ      1 of 1 lane
// rule        add_sat returns a + b, clamped to the type's range. [integer-functions]
// widths      fails with uchar, uchar2, uchar4, uchar8, uchar16; passes with uchar3
// types       fails with char, uchar, short, ushort, int, long; passes with uint and with ulong
// operands    fails with all literal; passes with all from buffers
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: add_sat_uchar_literal
build_options: -cl-std=CL1.2

[test]
name: add_sat_uchar_literal
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uchar[1] 0
arg_out: 0 buffer uchar[1] 255
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// add_sat/uchar/literal
kernel void test0(global uchar* out) {
  const size_t id = get_global_id(0);
  {
    out[id] = add_sat(((uchar)128), ((uchar)128));
  }
}
