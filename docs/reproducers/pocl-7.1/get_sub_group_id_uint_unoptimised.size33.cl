// case        get_sub_group_id/uint/unoptimised.size33, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        the launch was aborted: its event has error -1
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// work-items  fails with a single one
// build       fails with -cl-opt-disable; passes with optimisation
// needs       cl_khr_subgroups
// note        the values hold for the sub-groups that this driver chose

/*!
[config]
name: get_sub_group_id_uint_unoptimised.size33
build_options: -cl-std=CL3.0 -cl-opt-disable

[test]
name: get_sub_group_id_uint_unoptimised.size33
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[66] repeat 0
arg_in: 1 buffer uint[2] repeat 0
arg_in: 2 buffer uint[2] repeat 0
arg_in: 3 buffer uint[2] repeat 0
arg_in: 4 buffer uint[65] repeat 0
arg_in: 5 buffer uint[67] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0xffffffff 0xffffffff 0xffffffff 0x8e878079 0xaaa39c95 0xc6bfb8b1 \
    0xe2dbd4cd 0xfef7f0e9 0x1a130c05 0x362f2821 0x524b443d 0x6e676059 0x8a837c75 0xa69f9891 \
    0xc2bbb4ad 0xded7d0c9 0xfaf3ece5 0x160f0801 0x322b241d 0x4e474039 0x6a635c55 0x867f7871 \
    0xa29b948d 0xbeb7b0a9 0xdad3ccc5 0xf6efe8e1 0x120b04fd 0x2e272019 0x4a433c35 0x665f5851 \
    0xa57b746d 0xc1bab3ac 0xddd6cfc8 0xf9f2ebe4 0x150e0700
!*/

#pragma OPENCL EXTENSION cl_khr_subgroups : enable

// get_sub_group_id/uint/unoptimised.size33
kernel void test0(global uint* fenced_out, global const uint* in, global const uint* arguments, global const uint* controls, global uint* fenced_side_values, global uint* fenced_mapping) {
  typedef uint T;
  typedef uint R;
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
  global uint* const side_values = fenced_side_values + 128 / sizeof(uint);
  const uint control = controls[group];
  const uint noise = controls[items + item];
  global uint* const mapping = fenced_mapping + 128 / sizeof(uint);
  mapping[item] = get_sub_group_id();
  mapping[items + item] = get_sub_group_local_id();
  mapping[2 * items + item] = get_max_sub_group_size();
  T x = in[item];
  uint a = arguments[item];
  uint kept[4] = {noise, noise * 3, noise * 5, noise * 7};
  const uint4 shifted = (uint4)(noise) >> (uint4)(1, 2, 3, 4);
  uint chosen = 9;
  if (noise % 2 == 1) {
    chosen = noise * 961 + 1;
  }
  r = get_sub_group_id();
  out[item] = r;
  kept[noise / 4 % 4] += chosen;
  x = in[items + item];
  a = arguments[items + item];
  r = get_sub_group_id();
  out[items + item] = r;
  side_values[item] = kept[noise / 16 % 4] + (shifted.x ^ shifted.w) + chosen;
}
