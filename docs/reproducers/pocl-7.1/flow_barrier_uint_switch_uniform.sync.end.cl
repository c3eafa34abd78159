// case        flow_barrier/uint/switch_uniform.sync.end, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// crash       the worker died of signal 6 (Aborted)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// log         Could not find a dominating alternative variable.
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: flow_barrier_uint_switch_uniform.sync.end
build_options: -cl-std=CL1.2

[test]
name: flow_barrier_uint_switch_uniform.sync.end
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0
arg_in: 1 buffer uint[1] 0xfffffffc
arg_out: 1 buffer uint[1] 3
!*/

// flow_barrier/uint/switch_uniform.sync.end
kernel void test0(global const uint* in2, global uint* out4) {
  const size_t id = get_global_id(0);
  const size_t group = get_group_id(0);
  uint trace3 = in2[id];
  switch ((uint)group) {
    case 0: {
      trace3 = 3U;
      break;
    }
    case 1: {
      barrier(CLK_LOCAL_MEM_FENCE);
    }
  }
  out4[id] = trace3;
}
