// case        convert_int_sat/float/literal, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  convert_int_sat((NAN))
// where       lane 0 of work-item 0, in groups of 1
// a           nan (0x7fc00000)
// expected    0 (0x00000000)
// actual      -2147483648 (0x80000000)
// differ      1 of 1 lane
// rule        A conversion to an integer rounds in the named mode, or else toward zero. With _sat it clamps, and NaN is converted to zero. [explicit-conversions]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with half, float, double; passes with char, uchar, short, ushort, int, uint, long, ulong
// operands    fails with all literal; passes with all from buffers
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: convert_int_sat_float_literal
build_options: -cl-std=CL1.2

[test]
name: convert_int_sat_float_literal
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] -1
arg_out: 0 buffer int[1] 0
!*/

// convert_int_sat/float/literal
kernel void test0(global int* out) {
  const size_t id = get_global_id(0);
  {
    out[id] = convert_int_sat((NAN));
  }
}
