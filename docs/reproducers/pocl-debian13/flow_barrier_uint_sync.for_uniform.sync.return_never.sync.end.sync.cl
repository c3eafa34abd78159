// case        flow_barrier/uint/sync.for_uniform.sync.return_never.sync.end.sync, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Portable Computing Language 6.0+debian
// device      cpu-haswell-AMD EPYC
// crash       the worker died of signal 6 (Aborted)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// log         clgauntlet: ./lib/llvmopencl/WorkitemLoops.cc:1274: void pocl::WorkitemLoopsImpl::addContextSaveRestore(llvm::Instruction*): Assertion `"Cannot add context restore for a PHI node at the region entry!" && regionOfBlock( Phi->getParent())->entryBB() != Phi->getParent()' failed.
// work-items  fails with 4 in groups of 4, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: flow_barrier_uint_sync.for_uniform.sync.return_never.sync.end.sync
build_options: -cl-std=CL1.2

[test]
name: flow_barrier_uint_sync.for_uniform.sync.return_never.sync.end.sync
kernel_name: test0
dimensions: 1
global_size: 4 1 1
local_size: 4 1 1
arg_in: 0 buffer uint[4] repeat 0
arg_in: 1 buffer uint[4] repeat 90
arg_in: 2 buffer uint[4] repeat 1
arg_in: 3 buffer int[4] repeat 0
arg_in: 4 buffer uint[4] repeat 1
arg_out: 1 buffer uint[4] repeat 0
!*/

// flow_barrier/uint/sync.for_uniform.sync.return_never.sync.end.sync
kernel void test0(global const uint* in2, global uint* out7, global const uint* in10, global const int* in11, global const uint* in12) {
  local uint tile1[72];
  const size_t id = get_global_id(0);
  const size_t lid = get_local_id(0);
  uint trace3 = in2[id];
  for (uint t6 = 0U; t6 < in10[id]; t6 = in12[id]) {
    out7[id] = trace3;
    tile1[lid] = trace3;
    trace3 = tile1[0U + (uint)lid];
    if (in11[id]) {
      return;
    }
  }
  tile1[0U + (uint)lid] = trace3;
  barrier(CLK_LOCAL_MEM_FENCE);
}
