// case        convert_float/uint16/rtn.initialiser, reduced by clgauntlet 0.4.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  convert_float16_rtn(((uint16)(2147483648U, 4294967295U, 2147483647U, 0U, 1U, 2U, 65536U, 65535U, 65537U, 7U, 255U, 256U, 4294967168U, 4294967167U, 127U, 128U)))
// where       lane 1 of work-item 0, in groups of 1
// a.s1        4294967295 (0xffffffff)
// expected    4294967040 (0x4f7fffff)
// actual      0 (0x00000000)
// differ      2 of 16 lanes
// rule        A conversion is correctly rounded, in the named mode or else to nearest even. [explicit-conversions]
// widths      fails with uint16; passes with uint, uint2, uint3, uint4, uint8
// types       fails with int16 and with uint16
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: convert_float_uint16_rtn.initialiser
build_options: -cl-std=CL1.2

[test]
name: convert_float_uint16_rtn.initialiser
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint16[1] 0xb0ffffff 0xb0800000 0xb1000000 0xffffffff 0xc07fffff 0xbfffffff \
    0xb87fffff 0xb88000ff 0xb87fff7f 0xbf1fffff 0xbc80ffff 0xbc7fffff 0xb0800000 0xb0800000 \
    0xbd01ffff 0xbcffffff
arg_out: 0 buffer uint16[1] 0x4f000000 0x4f7fffff 0x4effffff 0 0x3f800000 0x40000000 0x47800000 \
    0x477fff00 0x47800080 0x40e00000 0x437f0000 0x43800000 0x4f7fffff 0x4f7fffff 0x42fe0000 \
    0x43000000
!*/

// convert_float/uint16/rtn.initialiser
kernel void test0(global float16* out) {
  const size_t id = get_global_id(0);
  {
    const float16 known = convert_float16_rtn(((uint16)(2147483648U, 4294967295U, 2147483647U, 0U, 1U, 2U, 65536U, 65535U, 65537U, 7U, 255U, 256U, 4294967168U, 4294967167U, 127U, 128U)));
    out[id] = known;
  }
}
