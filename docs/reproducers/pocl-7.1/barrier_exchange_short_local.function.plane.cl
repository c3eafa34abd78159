// case        barrier_exchange/short/local.function.plane, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  kernels/workgroup/exchange.cl with barrier(CLK_LOCAL_MEM_FENCE)
// where       lane 0 of work-item 1 (local id 1 of 2 in group 0; call 1, inputs: random bits), in groups of 1x2
// x of 0      7105 (0x1bc1)
// x of 1      4404 (0x1134)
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
arg_in: 0 buffer short[132] -21339 -17741 -14143 -10545 -6947 -3349 249 3591 7189 10787 14385 \
    17983 21581 25179 28777 32375 -29563 -25965 -22367 -18769 -15171 -11573 -7975 \
    -4377 -779 2563 6161 9759 13357 16955 20553 24151 27749 31347 -30591 -26993 -23395 \
    -19797 -16199 -12601 -9003 -5405 -1807 1791 5133 8731 12329 15927 19525 23123 \
    26721 30319 -31619 -28021 -24423 -20825 -17227 -13629 -10031 -6433 -2835 763 4105 \
    7703 -4405 -7106 -10923 10922 25693 29291 -32647 -29049 -25451 -21853 -18255 -14657 \
    -11059 -7461 -3863 -265 3077 6675 10273 13871 17469 21067 24665 28263 31861 -30077 \
    -26479 -22881 -19283 -15685 -12087 -8489 -4891 -1293 2049 5647 9245 12843 16441 \
    20039 23637 27235 30833 -31105 -27507 -23909 -20311 -16713 -13115 -9517 -5919 \
    -2321 1277 4619 8217 11815 15413 19011 22609 26207 29805 -23173 -19540 -15942 \
    -12344 -8746 -5148 -1550
arg_in: 1 buffer short[4] 7105 4404 -10923 10922
arg_in: 2 buffer uint[4] repeat 1
arg_in: 3 buffer uint[4] 0 0 0x56c1d3a2 0x7ff2f850
arg_in: 4 buffer uint[66] repeat 0
arg_in: 5 buffer short[2] repeat 0
arg_in: 6 uint 2
arg_out: 0 buffer short[132] -21339 -17741 -14143 -10545 -6947 -3349 249 3591 7189 10787 14385 \
    17983 21581 25179 28777 32375 -29563 -25965 -22367 -18769 -15171 -11573 -7975 \
    -4377 -779 2563 6161 9759 13357 16955 20553 24151 27749 31347 -30591 -26993 -23395 \
    -19797 -16199 -12601 -9003 -5405 -1807 1791 5133 8731 12329 15927 19525 23123 \
    26721 30319 -31619 -28021 -24423 -20825 -17227 -13629 -10031 -6433 -2835 763 4105 \
    7703 4404 7105 10922 -10923 25693 29291 -32647 -29049 -25451 -21853 -18255 -14657 \
    -11059 -7461 -3863 -265 3077 6675 10273 13871 17469 21067 24665 28263 31861 -30077 \
    -26479 -22881 -19283 -15685 -12087 -8489 -4891 -1293 2049 5647 9245 12843 16441 \
    20039 23637 27235 30833 -31105 -27507 -23909 -20311 -16713 -13115 -9517 -5919 \
    -2321 1277 4619 8217 11815 15413 19011 22609 26207 29805 -23173 -19540 -15942 \
    -12344 -8746 -5148 -1550
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// barrier_exchange/short/local.function.plane
short test0_call(short x, uint a, local short* near, global short* far) {
  typedef short T;
  typedef short R;
  const uint rank = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
  const uint size = get_local_size(0) * get_local_size(1) * get_local_size(2);
  R r = (R)(0);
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
kernel void test0(global short* fenced_out, global const short* in, global const uint* arguments,
                    global const uint* controls, global uint* fenced_witnesses, global short* all_far, uint far_stride) {
  local short near[4 / sizeof(short)];
  typedef short T;
  typedef short R;
  const uint rank = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
  const uint size = get_local_size(0) * get_local_size(1) * get_local_size(2);
  R r = (R)(0);
  const uint items = get_global_size(0) * get_global_size(1) * get_global_size(2);
#if __OPENCL_VERSION__ >= 110
  const uint item = ((get_global_id(2) - get_global_offset(2)) * get_global_size(1) +
                     get_global_id(1) - get_global_offset(1)) * get_global_size(0) +
                    get_global_id(0) - get_global_offset(0);
#else
  const uint item = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) + get_global_id(0);
#endif
  const uint group = (get_group_id(2) * get_num_groups(1) + get_group_id(1)) * get_num_groups(0) + get_group_id(0);
  global R* const out = fenced_out + 128 / sizeof(R);
  global uint* const witnesses = fenced_witnesses + 128 / sizeof(uint);
  const uint control = controls[group];
  const uint noise = controls[items + item];
  global T* const far = all_far + group * far_stride;
  T x = in[item];
  uint a = arguments[item];
  out[item] = test0_call(x, a, near, far);
  out[items + item] = test0_call(in[items + item], arguments[items + item], near, far);
}
