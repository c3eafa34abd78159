// case        barrier_exchange/short/local.function.plane, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  kernels/workgroup/exchange.cl with barrier(CLK_LOCAL_MEM_FENCE)
// where       lane 0 of work-item 1 (local id 1 of 2 in group 0; call 1, inputs: random bits), in groups of 1x2
// x in item 0 7105 (0x1bc1)
// x in item 1 4404 (0x1134)
// a           1 (0x00000001)
// expected    7105 (0x1bc1)
// actual      -10923 (0xd555)
// differ      1 of 4 lanes
// rule        No work-item passes a barrier before all have reached it, and each then sees what the others wrote to the memory that the flags name. [synchronization-functions]
// types       fails with uint, uchar, short, long, float
// work-items  fails with 2 in groups of 1x2, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: barrier_exchange_short_local.function.plane
build_options: -cl-std=CL1.2

[test]
name: barrier_exchange_short_local.function.plane
kernel_name: test0
dimensions: 2
global_size: 1 2 1
local_size: 1 2 1
arg_in: 0 buffer short[4] repeat 90
arg_in: 1 buffer short[4] 7105 4404 -10923 10922
arg_in: 2 buffer uint[4] repeat 1
arg_in: 3 buffer short[2] repeat 0
arg_in: 4 uint 2
arg_out: 0 buffer short[4] 4404 7105 10922 -10923
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// barrier_exchange/short/local.function.plane
short test0_call(short x, uint a, local short* near, global short* far) {
  const uint rank = get_local_id(1) * get_local_size(0) + get_local_id(0);
  const uint size = get_local_size(0) * get_local_size(1);
  short r = (short)(0);
  near[rank] = x;
  barrier(CLK_LOCAL_MEM_FENCE);
  r = near[(rank + a) % size];
  barrier(CLK_LOCAL_MEM_FENCE);
  near[size - 1 - rank] = r;
  barrier(CLK_LOCAL_MEM_FENCE);
  r = near[rank];
  barrier(CLK_LOCAL_MEM_FENCE);
  near[rank] = r;
  barrier(CLK_LOCAL_MEM_FENCE);
  r = near[(rank + size - 1) % size];
  barrier(CLK_LOCAL_MEM_FENCE);
  return r;
}
kernel void test0(global short* out, global const short* in, global const uint* arguments, global short* all_far, uint far_stride) {
  local short near[4 / sizeof(short)];
  const uint items = get_global_size(0) * get_global_size(1);
  const uint item = get_global_id(1) * get_global_size(0) + get_global_id(0);
  const uint group = get_group_id(1) * get_num_groups(0) + get_group_id(0);
  global short* const far = all_far + group * far_stride;
  short x = in[item];
  uint a = arguments[item];
  out[item] = test0_call(x, a, near, far);
  out[items + item] = test0_call(in[items + item], arguments[items + item], near, far);
}
