// case        get_sub_group_id/uint/largest_plane, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong sub-group mapping, in groups of 10x3x1: in work-group 0, sub-group 1 of 6 has 2 work-items, and sub-group 0 has 8
// rule        The queries describe one division of a work-group into sub-groups, of which only the last may be smaller. [table-subgroup-work-item-functions]
// log         Compilation started
//             Compilation done
//             Linking started
//             Linking done
//             Device build started
//             Options used by backend compiler: -cl-std=CL3.0
//             Device build done
//             remark: <unknown>:0:0: Kernel was 8-way vectorized4 scatters
//             remark: <unknown>:0:0: Kernel was 8-way vectorized4 scatters
//             remark: <unknown>:0:0: 595 instructions in function
//             Kernel "test0" was successfully vectorized (8)
//             Done.
// work-items  fails with 30 in groups of 10x3, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_subgroups
// note        the values hold for the sub-groups that this driver chose

/*!
[config]
name: get_sub_group_id_uint_largest_plane
build_options: -cl-std=CL3.0

[test]
name: get_sub_group_id_uint_largest_plane
kernel_name: test0
dimensions: 2
global_size: 10 3 1
local_size: 10 3 1
expect_test_fail: true
arg_in: 0 buffer uint[94] repeat 0
arg_in: 1 buffer uint[30] repeat 0
arg_in: 2 buffer uint[30] repeat 0
arg_in: 3 buffer uint[60] repeat 0
arg_in: 4 buffer uint[94] repeat 0
arg_in: 5 buffer uint[154] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff \
    0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff \
    0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff \
    0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff \
    0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff \
    0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff \
    0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff \
    0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff \
    0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff \
    0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff \
    0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff \
    0xffffffff 0xffffffff 0xffffffff 0xffffffff 0x352e2720 0x514a433c 0x6d665f58 0xaca57b74 \
    0xc8c1bab3 0xe4ddd6cf 0x00f9f2eb 0x1c150e07 0x38312a23 0x544d463f 0x7069625b 0x8c857e77 \
    0xa8a19a93 0xc4bdb6af 0xe0d9d2cb 0xfcf5eee7 0x18110a03 0x342d261f 0x5049423b 0x6c655e57 \
    0x88817a73 0xa49d968f 0xc0b9b2ab 0xdcd5cec7 0xf8f1eae3 0x140d06ff 0x3029221b 0x4c453e37 \
    0x68615a53 0x847d766f 0xa099928b 0xbcb5aea7
arg_out: 5 buffer uint[154] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0 0 0 0 0 0 0 0 1 1 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 \
    5 5 0 1 2 3 4 5 6 7 0 1 0 1 2 3 4 5 6 7 0 1 0 1 2 3 4 5 6 7 0 1 8 8 8 8 8 8 8 \
    8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 0x352e2720 0x514a433c 0x6d665f58 \
    0xaca57b74 0xc8c1bab3 0xe4ddd6cf 0x00f9f2eb 0x1c150e07 0x38312a23 0x544d463f 0x7069625b \
    0x8c857e77 0xa8a19a93 0xc4bdb6af 0xe0d9d2cb 0xfcf5eee7 0x18110a03 0x342d261f 0x5049423b \
    0x6c655e57 0x88817a73 0xa49d968f 0xc0b9b2ab 0xdcd5cec7 0xf8f1eae3 0x140d06ff 0x3029221b \
    0x4c453e37 0x68615a53 0x847d766f 0xa099928b 0xbcb5aea7
!*/

// get_sub_group_id/uint/largest_plane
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
  r = get_sub_group_id();
  out[item] = r;
}
