// case        atomic_compare_exchange_strong/float/global.relaxed.work_group, reduced by clgauntlet 0.6.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// crash       the worker died of signal 6 (Aborted)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// log         test_atomics: ./lib/SPIRV/OCLToSPIRV.cpp:493: SPIRV::OCLToSPIRVBase::visitCallAtomicCmpXchg(llvm::CallInst*)::<lambda(llvm::CallInst*, std::vector<llvm::Value*, std::allocator<llvm::Value*> >&, llvm::Type*&)>: Assertion `Args[1]->getType()->isIntegerTy() && Args[2]->getType()->isIntegerTy() && "In SPIR-V 1.0 arguments of OpAtomicCompareExchange must be " "an integer type scalars"' failed.
// types       fails with float; passes with int and with uint
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: atomic_compare_exchange_strong_float_global.relaxed.work_group
build_options: -cl-std=CL3.0

[test]
name: atomic_compare_exchange_strong_float_global.relaxed.work_group
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[11] 0x453a89c4 0 0x34b05dc3 0x6d278290 0x48dabf73 0x898b6f1f 0x7e2d6cbd \
    0x6ecdcb1c 0x4d8e4a03 0x2a37f47e 0xffffffff
arg_in: 1 buffer uint[8] 0 0 1 0 0 0 1 3
arg_out: 0 buffer uint[11] 0x453a89c4 0 0x34b05dc3 0x6d278290 0x48dabf73 0x898b6f1f 0x7e2d6cbd \
    0x6ecdcb1c 0x4d8e4a03 0x2a37f47e 0
!*/

// atomic_compare_exchange_strong/float/global.relaxed.work_group
kernel void test0(global uint* cells0, global const uint4* in0) {
  const size_t item = get_global_id(0);
  const size_t groups = get_num_groups(0) * get_num_groups(1) * get_num_groups(2);
  const size_t group = get_group_id(0);
  {
    global uint* const results = cells0 + groups * 10;
    const global uint4* const calls = in0 + groups;
    volatile global atomic_float* const p = (volatile global atomic_float*)cells0 + group * 10 + calls[item].z;
    size_t at = item;
    float a;
    float b;
    float r;
    a = as_float(calls[at].x);
    b = as_float(calls[at].y);
    {
      private float* const expected = &r;
      *expected = b;
      const bool is_done = atomic_compare_exchange_strong_explicit(p, expected, a, memory_order_relaxed, memory_order_relaxed, memory_scope_work_group);
      r = *expected;
      r = is_done == (as_uint(r) == as_uint(b)) ? r : as_float(~as_uint(r));
    }
    results[at] = as_uint(r);
  }
}
