// case        atomic_compare_exchange_weak/float/local.relaxed.work_group, reduced by clgauntlet 0.6.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// fail        valid source was refused: clBuildProgram returned CL_BUILD_PROGRAM_FAILURE
// rule        The source is valid, so it has to build. [atomic_compare_exchange]
// log         (): Warning: Function test0 is a kernel, so overriding noinline attribute. The function may be inlined when called.
//             ptxas fatal   : Unresolved extern function '_Z37atomic_compare_exchange_weak_explicitPU3AS3V12atomic_floatPff12memory_orderS4_12memory_scope'
// types       fails with float and with double; passes with int, uint, long, ulong
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: atomic_compare_exchange_weak_float_local.relaxed.work_group
build_options: -cl-std=CL3.0

[test]
name: atomic_compare_exchange_weak_float_local.relaxed.work_group
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[99] 0xddcba761 0 0xcf0e97b2 0xb5e91fb8 0xcafd9436 0x668dc2d1 0xdb8cd5cb \
    0xb01e32bc 0x238ba68f 0x1bcde0b6 0xe113d636 0x76c31369 0x4f586b02 0x08838e17 0x1c94fb4c \
    0x7cdcf391 0xad27b169 0xc2d62fb3 0x4ee84ac9 0x590a20a5 0x54d15d70 0x34647352 0x2e3cd20c \
    0x5618811b 0xe76bb170 0x9926f833 0x0efd7ed1 0xb216fdba 0x00c9cfeb 0x9500b563 0xcb0f61e9 \
    0x3391ce67 0x774acd46 0x621988e7 0x0a0019bf 0x752b5696 0xbaf8474f 0x14a3637e 0x120fed2d \
    0xeeff6dbe 0x30c54d8c 0x1d4d4e79 0x13183fc1 0x1f140599 0x2cc3c5e7 0xa996fba8 0xe5f42604 \
    0x9c99386e 0x35690faa 0x33b8b60c 0xe6a0f68b 0x2d964896 0x13c72138 0x06d575b5 0x6b69d5f8 \
    0x88532a94 0xa46c9a79 0xc141b0e5 0x70bae844 0xb97e0b0d 0xb2fccdbe 0x50eda160 0x50122f66 \
    0xfa233da1 0x7d071358 0xa3342978 0x5f0a9c31 0x2fb3be44 0xe6a3f7e4 0xa601040d 0x05a7cf3b \
    0xd16e0188 0xc74c8edc 0x8f58f826 0x80fd1f7e 0x8b60ee9a 0x3155869b 0xf21b60b9 0xb3028d1b \
    0x50fb7707 0x5e4b2401 0x710fa056 0x2cf77c1c 0x74dbf687 0x6f32258b 0xe6de1664 0x69011a39 \
    0xb701f3fb 0xb9454041 0xbf6fe80b 0x2d9d1bf2 0xcf0f83b1 0x398c2090 0xdb3c8f16 0x0cdfd98b \
    0x8cd8f53f 0x881cfc92 0x09920c98 0xffffffff
arg_in: 1 buffer uint[8] 0 0 1 0 0 0 1 3
arg_out: 0 buffer uint[99] 0xddcba761 0 0xcf0e97b2 0xb5e91fb8 0xcafd9436 0x668dc2d1 0xdb8cd5cb \
    0xb01e32bc 0x238ba68f 0x1bcde0b6 0xe113d636 0x76c31369 0x4f586b02 0x08838e17 0x1c94fb4c \
    0x7cdcf391 0xad27b169 0xc2d62fb3 0x4ee84ac9 0x590a20a5 0x54d15d70 0x34647352 0x2e3cd20c \
    0x5618811b 0xe76bb170 0x9926f833 0x0efd7ed1 0xb216fdba 0x00c9cfeb 0x9500b563 0xcb0f61e9 \
    0x3391ce67 0x774acd46 0x621988e7 0x0a0019bf 0x752b5696 0xbaf8474f 0x14a3637e 0x120fed2d \
    0xeeff6dbe 0x30c54d8c 0x1d4d4e79 0x13183fc1 0x1f140599 0x2cc3c5e7 0xa996fba8 0xe5f42604 \
    0x9c99386e 0x35690faa 0x33b8b60c 0xe6a0f68b 0x2d964896 0x13c72138 0x06d575b5 0x6b69d5f8 \
    0x88532a94 0xa46c9a79 0xc141b0e5 0x70bae844 0xb97e0b0d 0xb2fccdbe 0x50eda160 0x50122f66 \
    0xfa233da1 0x7d071358 0xa3342978 0x5f0a9c31 0x2fb3be44 0xe6a3f7e4 0xa601040d 0x05a7cf3b \
    0xd16e0188 0xc74c8edc 0x8f58f826 0x80fd1f7e 0x8b60ee9a 0x3155869b 0xf21b60b9 0xb3028d1b \
    0x50fb7707 0x5e4b2401 0x710fa056 0x2cf77c1c 0x74dbf687 0x6f32258b 0xe6de1664 0x69011a39 \
    0xb701f3fb 0xb9454041 0xbf6fe80b 0x2d9d1bf2 0xcf0f83b1 0x398c2090 0xdb3c8f16 0x0cdfd98b \
    0x8cd8f53f 0x881cfc92 0x09920c98 0
!*/

// atomic_compare_exchange_weak/float/local.relaxed.work_group
kernel void test0(global uint* cells0, global const uint4* in0) {
  const size_t item = get_global_id(0);
  const size_t groups = get_num_groups(0) * get_num_groups(1) * get_num_groups(2);
  const size_t group = get_group_id(0);
  const size_t size = get_local_size(0);
  const size_t rank = get_local_id(0);
  local union { uint values[98]; atomic_float objects[98]; } near0;
  for (size_t lane = rank; lane < 98; lane += size) {
    near0.values[lane] = cells0[group * 98 + lane];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  {
    global uint* const results = cells0 + groups * 98;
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
      bool is_done;
      int tries = 0;
      do {
        is_done = atomic_compare_exchange_weak_explicit(p, expected, a, memory_order_relaxed, memory_order_relaxed, memory_scope_work_group);
        r = *expected;
      } while (!is_done && as_uint(r) == as_uint(b) && ++tries < 65536);
      r = is_done == (as_uint(r) == as_uint(b)) ? r : as_float(~as_uint(r));
    }
    results[at] = as_uint(r);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (size_t lane = rank; lane < 98; lane += size) {
    cells0[group * 98 + lane] = near0.values[lane];
  }
}
