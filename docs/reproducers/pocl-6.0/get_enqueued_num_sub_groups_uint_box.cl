// case        get_enqueued_num_sub_groups/uint/box, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Portable Computing Language 6.0
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  r = get_enqueued_num_sub_groups();
// where       lane 0 of work-item 0 (local id 0 of 1 in sub-group 0 of group 0; call 1, inputs: random bits), in groups of 1x1x2
// x of 0      2364796235 (0x8cf3ed4b)
// expected    2 (0x00000002)
// actual      1 (0x00000001)
// differ      2 of 8 lanes
// rule        The queries describe one division of a work-group into sub-groups, of which only the last may be smaller. [table-subgroup-work-item-functions]
// work-items  fails with 2 in groups of 1x1x2, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_subgroups
// note        the values hold for the sub-groups that this driver chose

/*!
[config]
name: get_enqueued_num_sub_groups_uint_box
build_options: -cl-std=CL3.0

[test]
name: get_enqueued_num_sub_groups_uint_box
kernel_name: test0
dimensions: 3
global_size: 1 1 2
local_size: 1 1 2
arg_in: 0 buffer uint[66] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0xfffffffd 0xfffffffd 0x726b645d 0x8e878079 0xaaa39c95 0xc6bfb8b1 \
    0xe2dbd4cd 0xfef7f0e9 0x1a130c05 0x362f2821 0x524b443d 0x6e676059 0x8a837c75 0xa69f9891 \
    0xc2bbb4ad 0xded7d0c9 0xfaf3ece5 0x160f0801 0x322b241d 0x4e474039 0x6a635c55 0x867f7871 \
    0xa29b948d 0xbeb7b0a9 0xdad3ccc5 0xf6efe8e1 0x120b04fd 0x2e272019 0x4a433c35 0x665f5851 \
    0xa57b746d 0xc1bab3ac 0xddd6cfc8 0xf9f2ebe4
arg_in: 1 buffer uint[2] 0x8cf3ed4b 0x7fffffff
arg_in: 2 buffer uint[2] repeat 0
arg_in: 3 buffer uint[4] 0 0 0x6ff94c4e 0x5aef905b
arg_in: 4 buffer uint[66] repeat 0
arg_in: 5 buffer uint[70] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0xffffffff 0xfffffffe 0xffffffff 0xffffffff 0xfffffffe 0xfffffffe \
    0xe2dbd4cd 0xfef7f0e9 0x1a130c05 0x362f2821 0x524b443d 0x6e676059 0x8a837c75 0xa69f9891 \
    0xc2bbb4ad 0xded7d0c9 0xfaf3ece5 0x160f0801 0x322b241d 0x4e474039 0x6a635c55 0x867f7871 \
    0xa29b948d 0xbeb7b0a9 0xdad3ccc5 0xf6efe8e1 0x120b04fd 0x2e272019 0x4a433c35 0x665f5851 \
    0xa57b746d 0xc1bab3ac 0xddd6cfc8 0xf9f2ebe4 0x150e0700 0x312a231c 0x4d463f38 0x69625b54
arg_out: 0 buffer uint[66] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 2 2 0x726b645d 0x8e878079 0xaaa39c95 0xc6bfb8b1 0xe2dbd4cd \
    0xfef7f0e9 0x1a130c05 0x362f2821 0x524b443d 0x6e676059 0x8a837c75 0xa69f9891 0xc2bbb4ad \
    0xded7d0c9 0xfaf3ece5 0x160f0801 0x322b241d 0x4e474039 0x6a635c55 0x867f7871 0xa29b948d \
    0xbeb7b0a9 0xdad3ccc5 0xf6efe8e1 0x120b04fd 0x2e272019 0x4a433c35 0x665f5851 0xa57b746d \
    0xc1bab3ac 0xddd6cfc8 0xf9f2ebe4
arg_out: 5 buffer uint[70] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0 1 0 0 1 1 0xe2dbd4cd 0xfef7f0e9 0x1a130c05 0x362f2821 \
    0x524b443d 0x6e676059 0x8a837c75 0xa69f9891 0xc2bbb4ad 0xded7d0c9 0xfaf3ece5 0x160f0801 \
    0x322b241d 0x4e474039 0x6a635c55 0x867f7871 0xa29b948d 0xbeb7b0a9 0xdad3ccc5 0xf6efe8e1 \
    0x120b04fd 0x2e272019 0x4a433c35 0x665f5851 0xa57b746d 0xc1bab3ac 0xddd6cfc8 0xf9f2ebe4 \
    0x150e0700 0x312a231c 0x4d463f38 0x69625b54
!*/

#pragma OPENCL EXTENSION cl_khr_subgroups : enable

// get_enqueued_num_sub_groups/uint/box
kernel void test0(global uint* fenced_out, global const uint* in, global const uint* arguments,
                    global const uint* controls, global uint* fenced_witnesses, global uint* fenced_mapping) {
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
  global uint* const witnesses = fenced_witnesses + 128 / sizeof(uint);
  const uint control = controls[group];
  const uint noise = controls[items + item];
  global uint* const mapping = fenced_mapping + 128 / sizeof(uint);
  mapping[item] = get_sub_group_id();
  mapping[items + item] = get_sub_group_local_id();
  mapping[2 * items + item] = get_max_sub_group_size();
  T x = in[item];
  uint a = arguments[item];
  r = get_enqueued_num_sub_groups();
  out[item] = r;
}
