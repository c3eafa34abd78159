// case        flow_async_work_group_copy/uint/sync.if_dead.sync.end.sync, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  out5
// where       lane 0 of work-item 0, in groups of 1
// in3         0 (0x00000000)
// expected    544562368 (0x20755cc0)
// actual      17105 (0x000042d1)
// differ      1 of 1 lane
// rule        A barrier or a collective may stand in any branch or trip that all work-items of the group take, or none. [synchronization-functions]
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: flow_async_work_group_copy_uint_sync.if_dead.sync.end.sync
build_options: -cl-std=CL1.2

[test]
name: flow_async_work_group_copy_uint_sync.if_dead.sync.end.sync
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[40] 0x20755cc0 17105 0xffffff49 0x01000001 0xfff1aecd 2 0xffffff7f 0x00105496 \
    0xffffc000 0xbba80000 1 0x00010000 0xffffffc0 0x80000000 0x34eb7c2d 0xe41f7ef8 \
    0x3fffffff 7 0x8002d743 0x4851448b 0xe9d52b25 0xffe00001 24 0xc822fa10 0x000a12b5 \
    14369 13 0x02aa90a2 0xffffffef 23 0x037b02e6 1 0x4a000000 2048 0x7fffffff 0xd08bec2f \
    0 0xfdb24436 0x636e468c 65535
arg_in: 1 buffer uint[1] 0
arg_in: 2 buffer uint[1] 0xdf8aa33f
arg_out: 2 buffer uint[1] 0x20755cc0
!*/

// flow_async_work_group_copy/uint/sync.if_dead.sync.end.sync
kernel void test0(global const uint* in2, global const uint* in3, global uint* out5) {
  local uint tile1[36];
  const size_t id = get_global_id(0);
  const size_t lid = get_local_id(0);
  const size_t members = get_local_size(0);
  uint turn0 = 0U;
  uint trace4 = in3[id];
  { event_t copied = async_work_group_copy(&tile1[0], &in2[turn0], (uint)members, 0); wait_group_events(1, &copied); }
  trace4 = tile1[lid];
  turn0 = 1U;
  barrier(CLK_LOCAL_MEM_FENCE);
  { event_t copied = async_work_group_copy(&tile1[0], &in2[turn0], (uint)members, 0); wait_group_events(1, &copied); }
  out5[id] = trace4;
}
