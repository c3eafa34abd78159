// case        atomic_fetch_min/float/global.relaxed.work_group, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Portable Computing Language 6.0
// device      cpu-haswell-Intel(R) Xeon(R) Processor @ 2.60GHz
// timeout     no answer for 3 s
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_ext_float_atomics, __opencl_c_ext_fp32_global_atomic_min_max

/*!
[config]
name: atomic_fetch_min_float_global.relaxed.work_group
require_device_extensions: cl_ext_float_atomics
build_options: -cl-std=CL3.0

[test]
name: atomic_fetch_min_float_global.relaxed.work_group
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[11] 0x109bd21a 0 0xd9e962cf 0x37aa325e 0xc95495e8 0xf22b721d 0x0b224b23 \
    0x89ee2dbd 0x3e64a784 0x89018e32 0xffffffff
arg_in: 1 buffer uint[8] 0x80000000 0 1 0 0x80000000 0 1 3
arg_out: 0 buffer float[11] 6.146043286709345e-29 0 -8211538846416896 2.0289033273002133e-05 \
    -870750.5 -3.395833034976901e+30 3.125659168366839e-32 -5.733942791850082e-33 \
    0.22329527139663696 -1.5594670091244953e-33 0
!*/

// atomic_fetch_min/float/global.relaxed.work_group
kernel void test0(global uint* out0, global const uint4* in0) {
  const size_t items = get_global_size(0) * get_global_size(1) * get_global_size(2);
  const size_t item = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) + get_global_id(0);
  const size_t groups = get_num_groups(0) * get_num_groups(1) * get_num_groups(2);
  const size_t group = (get_group_id(2) * get_num_groups(1) + get_group_id(1)) * get_num_groups(0) + get_group_id(0);
  const size_t size = get_local_size(0) * get_local_size(1) * get_local_size(2);
  const size_t rank = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
  global uint* const cells0 = out0;
  {
    global uint* const results = cells0 + groups * 10;
    const global uint4* const calls = in0 + groups;
    const uint control = calls[item].w;
    volatile global atomic_float* const p = (volatile global atomic_float*)cells0 + group * 10 + calls[item].z;
    size_t at = item;
    float a;
    float b;
    float r;
    a = as_float(calls[at].x);
    b = as_float(calls[at].y);
    r = atomic_fetch_min_explicit(p, a, memory_order_relaxed, memory_scope_work_group);
    results[at] = as_uint(r);
  }
}
