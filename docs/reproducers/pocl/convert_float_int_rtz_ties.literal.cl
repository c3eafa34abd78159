// case        convert_float/int/rtz_ties.literal, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// fail        wrong result
// expression  convert_float_rtz((-2147483647))
// where       lane 0 of work-item 0, in groups of 1
// a           -2147483647 (0x80000001)
// expected    -2147483520 (0xceffffff)
// actual      -2147483648 (0xcf000000)
// error       0.007812 ulp, and it has to be correctly rounded
// differ      1 of 1 lane
// rule        A conversion is correctly rounded, in the named mode or else to nearest even. [explicit-conversions]
// widths      fails with int, int2, int3, int4, int8, int16
// types       fails with int; passes with uint
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: convert_float_int_rtz_ties.literal
build_options: -cl-std=CL1.2

[test]
name: convert_float_int_rtz_ties.literal
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer float[1] 1.862645149230957e-09
arg_out: 0 buffer float[1] -2147483520
!*/

// convert_float/int/rtz_ties.literal
kernel void test0(global float* out) {
  const size_t id = get_global_id(0);
  {
    out[id] = convert_float_rtz((-2147483647));
  }
}
