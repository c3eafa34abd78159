// case        convert_uint_sat/float/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  convert_uint_sat(a)
// where       lane 0 of work-item 4, in groups of 8
// a           nan (0x7fc00000)
// expected    0 (0x00000000)
// actual      2147483648 (0x80000000)
// differ      1 of 8 lanes
// rule        A conversion to an integer rounds in the named mode, or else toward zero. With _sat it clamps, and NaN is converted to zero. [explicit-conversions]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with half and with float; passes with char, uchar, short, ushort, int, uint, long, ulong, double
// operands    fails with all from buffers and with all literal
// work-items  fails with 8 in groups of 8, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: convert_uint_sat_float_buffer
build_options: -cl-std=CL1.2

[test]
name: convert_uint_sat_float_buffer
kernel_name: test0
dimensions: 1
global_size: 8 1 1
local_size: 8 1 1
arg_in: 0 buffer uint[8] repeat 90
arg_in: 1 buffer uint[8] 0 0x80000000 0x3f800000 0x7f800000 0x7fc00000 0xbf800000 0x7f7fffff \
    0x3f000000
arg_out: 0 buffer uint[8] 0 0 1 0xffffffff 0 0 0xffffffff 0
!*/

// convert_uint_sat/float/buffer
kernel void test0(global uint* out, global const float* in_a) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    out[id] = convert_uint_sat(a);
  }
}
