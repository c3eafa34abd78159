// case        bitselect/float/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Oclgrind Oclgrind 21.10
// device      Oclgrind Simulator
// fail        wrong result
// expression  bitselect(a, b, c)
// where       lane 0 of work-item 0, in groups of 1
// a           1.401298464324817e-45 (0x00000001)
// b           0 (0x00000000)
// c           1 (0x3f800000)
// expected    1.401298464324817e-45 (0x00000001)
// actual      0 (0x00000000)
// error       1 ulp, and it has to be correctly rounded
// differ      1 of 19 lanes
// rule        bitselect takes b's bit where c's is set, and a's elsewhere. [relational-functions]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with float; passes with char, uchar, short, ushort, int, uint, long, ulong, double
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: bitselect_float_buffer
build_options: -cl-std=CL1.2

[test]
name: bitselect_float_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xfffffffe
arg_in: 1 buffer float[1] 1.401298464324817e-45
arg_in: 2 buffer float[1] 0
arg_in: 3 buffer float[1] 1
arg_out: 0 buffer float[1] 1.401298464324817e-45
!*/

// bitselect/float/buffer
kernel void test0(global float* out, global const float* in_a, global const float* in_b, global const float* in_c) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    const float b = in_b[id];
    const float c = in_c[id];
    out[id] = bitselect(a, b, c);
  }
}
