// case        idiom_negated_condition/uint2/buffer, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result: the lane still holds its poison, so the store may have been dropped
// expression  const uint2 negated = -a; (uint2)(negated ? b : negated)
// where       lane 1 of work-item 0, in groups of 1
// a.s1        2147483648 (0x80000000)
// b.s1        2147483647 (0x7fffffff)
// expected    2147483647 (0x7fffffff)
// actual      2147483648 (0x80000000)
// differ      1 of 2 lanes
// rule        An unsigned negation wraps around. As a condition, a scalar is true if not 0; a lane of a vector, if its top bit is set. [operators-ternary-selection]
// widths      fails with uint2, uint3, uint4, uint8, uint16; passes with uint
// types       fails with uchar2, ushort2, uint2, ulong2
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: idiom_negated_condition_uint2_buffer
build_options: -cl-std=CL1.2

[test]
name: idiom_negated_condition_uint2_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint2[1] 0x7fffffff 0x80000000
arg_in: 1 buffer uint2[1] 31 0x80000000
arg_in: 2 buffer uint2[1] 0x80000000 0x7fffffff
arg_out: 0 buffer uint2[1] 0x80000000 0x7fffffff
!*/

// idiom_negated_condition/uint2/buffer
kernel void test0(global uint2* out, global const uint2* in_a, global const uint2* in_b) {
  const size_t id = get_global_id(0);
  {
    const uint2 a = in_a[id];
    const uint2 b = in_b[id];
    const uint2 negated = -a;
    out[id] = (uint2)(negated ? b : negated);
  }
}
