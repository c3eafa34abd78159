// case        convert_float/long/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        wrong result
// expression  convert_float(a)
// where       lane 0 of work-item 0, in groups of 1
// a           4611686293305294849 (0x4000004000000001)
// expected    4.611686568183202e+18 (0x5e800001)
// actual      4.611686018427388e+18 (0x5e800000)
// error       0.5 ulp, and it has to be correctly rounded
// differ      1 of 26 lanes
// rule        A conversion is correctly rounded, in the named mode or else to nearest even. [explicit-conversions]
// widths      fails with long, long2, long3, long4, long8, long16
// types       fails with long; passes with char, uchar, short, ushort, ulong, float, double, int, uint
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cles_khr_int64

/*!
[config]
name: convert_float_long_buffer
build_options: -cl-std=CL1.2

[test]
name: convert_float_long_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer float[1] -8.67361634590827e-19
arg_in: 1 buffer long[1] 4611686293305294849
arg_out: 0 buffer float[1] 4.611686568183202e+18
!*/

// convert_float/long/buffer
kernel void test0(global float* out, global const long* in_a) {
  const size_t id = get_global_id(0);
  {
    const long a = in_a[id];
    out[id] = convert_float(a);
  }
}
