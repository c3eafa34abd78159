// case        fdim/float/literal, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  fdim((INFINITY), (INFINITY))
// where       lane 0 of work-item 0, in groups of 1
// a           inf (0x7f800000)
// b           inf (0x7f800000)
// expected    0 (0x00000000)
// actual      nan (0x7fc00000)
// differ      1 of 1 lane
// rule        The result is the function's exact one, correctly rounded, and a zero has its sign. [table-builtin-math]
// widths      fails with float, float8, float16; passes with float2, float3, float4
// types       fails with half, float, double
// operands    fails with all literal; passes with all from buffers
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: fdim_float_literal
build_options: -cl-std=CL1.2

[test]
name: fdim_float_literal
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xffffffff
arg_out: 0 buffer uint[1] 0
!*/

// fdim/float/literal
kernel void test0(global float* out) {
  const size_t id = get_global_id(0);
  {
    out[id] = fdim((INFINITY), (INFINITY));
  }
}
