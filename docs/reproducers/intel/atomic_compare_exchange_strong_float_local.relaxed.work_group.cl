// case        atomic_compare_exchange_strong/float/local.relaxed.work_group, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      Intel(R) Xeon(R) Processor @ 2.60GHz
// fail        wrong result
// expression  const bool is_done = atomic_compare_exchange_strong_explicit(p, expected, a, memory_order_relaxed, memory_order_relaxed, memory_scope_work_group);
// where       lane 0 of work-item 0: what its object ends as, in groups of 1
// initial     0 (0x00000000)
// a           -0 (0x80000000)
// b           -0 (0x80000000)
// expected    0 (0x00000000)
// actual      -0 (0x80000000)
// differ      2 of 11 lanes
// rule        In one step, it stores a and gives true if the object has the bits of b, and otherwise gives false and the object's value. A result with every bit inverted stands for a wrong true or false. [atomic_compare_exchange]
// types       fails with float and with double; passes with int, uint, long, ulong
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: atomic_compare_exchange_strong_float_local.relaxed.work_group
build_options: -cl-std=CL3.0

[test]
name: atomic_compare_exchange_strong_float_local.relaxed.work_group
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[11] 0x5ee5cf41 0 0x03990fe2 0x3e00c588 0x194afdf6 0x925ede10 0x864f4b17 \
    0x7d193512 0xee40f10e 0x80d7d9f3 0xffffffff
arg_in: 1 buffer uint[8] 0x80000000 0 1 0 0x80000000 0x80000000 1 3
arg_out: 0 buffer uint[11] 0x5ee5cf41 0 0x03990fe2 0x3e00c588 0x194afdf6 0x925ede10 0x864f4b17 \
    0x7d193512 0xee40f10e 0x80d7d9f3 0
!*/

// atomic_compare_exchange_strong/float/local.relaxed.work_group
kernel void test0(global uint* cells0, global const uint4* in0) {
  const size_t item = get_global_id(0);
  const size_t groups = get_num_groups(0) * get_num_groups(1) * get_num_groups(2);
  const size_t group = get_group_id(0);
  const size_t size = get_local_size(0);
  const size_t rank = get_local_id(0);
  local union { uint values[10]; atomic_float objects[10]; } near0;
  for (size_t lane = rank; lane < 10; lane += size) {
    near0.values[lane] = cells0[group * 10 + lane];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  {
    global uint* const results = cells0 + groups * 10;
    const global uint4* const calls = in0 + groups;
    volatile local atomic_float* const p = near0.objects + calls[item].z;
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
  barrier(CLK_LOCAL_MEM_FENCE);
  for (size_t lane = rank; lane < 10; lane += size) {
    cells0[group * 10 + lane] = near0.values[lane];
  }
}
