// case        atomic_compare_exchange_strong/int/global.expected_global.relaxed.work_group, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-Intel(R) Xeon(R) Processor @ 2.60GHz
// fail        valid source was refused: clBuildProgram returned CL_BUILD_PROGRAM_FAILURE
// rule        The source is valid, so it has to build. [atomic_compare_exchange]
// log         Error(s) while linking:
//             Cannot find symbol _Z43_cl_atomic_compare_exchange_strong_explicitPU8CLglobalVU7_AtomiciPU8CLglobalii12memory_orderS4_12memory_scope in kernel library
//             Device cpu-haswell-Intel(R) Xeon(R) Processor @ 2.60GHz failed to build the program
// types       fails with int, uint, long, ulong
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: atomic_compare_exchange_strong_int_global.expected_global.relaxed.work_group
build_options: -cl-std=CL3.0

[test]
name: atomic_compare_exchange_strong_int_global.expected_global.relaxed.work_group
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[11] 824249498 -2147483648 -1292308204 -991361944 1813860058 -42170620 \
    1721702983 -786079013 -2068699284 711081216 2147483647
arg_in: 1 buffer uint[8] 0x80000000 0 1 0 0x80000000 0x80000000 1 3
arg_out: 0 buffer int[11] 824249498 -2147483648 -1292308204 -991361944 1813860058 -42170620 \
    1721702983 -786079013 -2068699284 711081216 -2147483648
!*/

// atomic_compare_exchange_strong/int/global.expected_global.relaxed.work_group
kernel void test0(global uint* cells0, global const uint4* in0) {
  const size_t item = get_global_id(0);
  const size_t groups = get_num_groups(0) * get_num_groups(1) * get_num_groups(2);
  const size_t group = get_group_id(0);
  {
    global uint* const results = cells0 + groups * 10;
    const global uint4* const calls = in0 + groups;
    volatile global atomic_int* const p = (volatile global atomic_int*)cells0 + group * 10 + calls[item].z;
    size_t at = item;
    int a;
    int b;
    int r;
    a = as_int(calls[at].x);
    b = as_int(calls[at].y);
    {
      global int* const expected = (global int*)results + at;
      *expected = b;
      const bool is_done = atomic_compare_exchange_strong_explicit(p, expected, a, memory_order_relaxed, memory_order_relaxed, memory_scope_work_group);
      r = *expected;
      r = is_done == (as_uint(r) == as_uint(b)) ? r : as_int(~as_uint(r));
    }
    results[at] = as_uint(r);
  }
}
