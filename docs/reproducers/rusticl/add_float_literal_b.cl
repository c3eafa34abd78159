// case        add/float/literal_b, reduced by clgauntlet 0.4.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// fail        wrong result
// expression  a + (0x0p+0f)
// where       lane 0 of work-item 0, in groups of 1
// a           -0 (0x80000000)
// b           0 (0x00000000)
// expected    0 (0x00000000)
// actual      -0 (0x80000000)
// differ      1 of 1 lane
// rule        a + b is correctly rounded. [relative-error-as-ulps]
// widths      fails with float, float2, float3, float4, float8, float16
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: add_float_literal_b
build_options: -cl-std=CL1.2

[test]
name: add_float_literal_b
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xffffffff
arg_in: 1 buffer float[1] -0
arg_out: 0 buffer uint[1] 0
!*/

// add/float/literal_b
kernel void test0(global float* out, global const float* in_a) {
  const size_t id = get_global_id(0);
  {
    const float a = in_a[id];
    out[id] = a + (0x0p+0f);
  }
}
