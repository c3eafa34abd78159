// case        convert_int/float/rtp, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        wrong result
// expression  convert_int_rtp(a)
// where       lane 0 of work-item 0, in groups of 1
// a           -0.5 (0xbf000000)
// expected    0 (0x00000000)
// actual      -1 (0xffffffff)
// differ      1 of 12 lanes
// rule        A conversion to an integer rounds in the named mode, or else toward zero. With _sat it clamps, and NaN is converted to zero. [explicit-conversions]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with float and with double; passes with char, uchar, short, ushort, int, uint, long, ulong
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: convert_int_float_rtp
build_options: -cl-std=CL1.2

[test]
name: convert_int_float_rtp
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] -1
arg_in: 1 buffer float[1] -0.5
arg_out: 0 buffer int[1] 0
!*/

// convert_int/float/rtp
kernel void test0(global int* out, global const float* in_a) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    out[id] = convert_int_rtp(a);
  }
}
