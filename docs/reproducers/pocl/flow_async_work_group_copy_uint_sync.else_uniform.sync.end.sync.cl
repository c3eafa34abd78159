// case        flow_async_work_group_copy/uint/sync.else_uniform.sync.end.sync, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// crash       the worker died of signal 11 (Segmentation fault)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// work-items  fails with 2 in groups of 2, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: flow_async_work_group_copy_uint_sync.else_uniform.sync.end.sync
build_options: -cl-std=CL1.2

[test]
name: flow_async_work_group_copy_uint_sync.else_uniform.sync.end.sync
kernel_name: test0
dimensions: 1
global_size: 2 1 1
local_size: 2 1 1
arg_in: 0 buffer uint[40] 0xe44b90bc 0x00010000 1 0x011a0d8d 2 0xffffffff 0x0a095f02 0x74000000 \
    0x00ffffff 0x8058d86f 0x00010000 0x00010000 0xffffffff 0x80000000 0xfffffffd 0 \
    0xed2f0626 0x80000dd1 0xdb000000 0x00010000 0x0c5b4b65 0xffffffff 0xbae43e5d 0xfffe0000 \
    128 35 1 0x07023752 257 257 0x84000000 0xe87f0fdd 0x4e3a0000 0x0d0d367f 0xffc00000 \
    1 0x80000000 0x00010000 0 0x1e1bed57
arg_in: 1 buffer uint[2] repeat 0
arg_in: 2 buffer uint[2] repeat 90
arg_in: 3 buffer int[2] repeat 0
arg_out: 2 buffer uint[2] repeat 0
!*/

// flow_async_work_group_copy/uint/sync.else_uniform.sync.end.sync
kernel void test0(global const uint* in2, global const uint* in3, global uint* out7, global const int* in8) {
  local uint tile1[36];
  const size_t id = get_global_id(0);
  const size_t members = get_local_size(0);
  if (in8[id]) {} else {
    out7[id] = in3[id];
    barrier(CLK_LOCAL_MEM_FENCE);
    { event_t copied = async_work_group_copy(&tile1[0], &in2[0U], (uint)members, 0); wait_group_events(1, &copied); }
  }
}
