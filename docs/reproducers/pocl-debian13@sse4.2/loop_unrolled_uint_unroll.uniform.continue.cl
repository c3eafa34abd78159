// case        loop_unrolled/uint/unroll.uniform.continue, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Portable Computing Language 6.0+debian
// device      cpu-penryn-AMD EPYC
// crash       the worker died of signal 6 (Aborted)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// log         LLVM ERROR: Instruction Combining did not reach a fixpoint after 1 iterations
// work-items  fails with 4 in groups of 4, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: loop_unrolled_uint_unroll.uniform.continue
build_options: -cl-std=CL1.2

[test]
name: loop_unrolled_uint_unroll.uniform.continue
kernel_name: test0
dimensions: 1
global_size: 4 1 1
local_size: 4 1 1
arg_in: 0 buffer uint[4] repeat 0
arg_in: 1 buffer uint[4] repeat 90
arg_in: 2 buffer uint[4] repeat 0
arg_out: 1 buffer uint[4] repeat 0
!*/

// loop_unrolled/uint/unroll.uniform.continue
kernel void test0(global const uint* in0, global uint* out5, global const uint* in6) {
  const size_t id = get_global_id(0);
  uint v1 = in0[id];
  #pragma unroll
  for (uint t4 = 0U; t4 < in6[id]; t4 = t4 + 1U) {
    if ((v1 & 7U) == 0U) {
      continue;
    }
    v1 = (v1 * 5U) + (v1 >> 9U);
  }
  out5[id] = v1;
}
