// case        sub_group_non_uniform_reduce_logical_xor/int/size64, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  r = sub_group_non_uniform_reduce_logical_xor(x); r = r != 0;
// where       lane 0 of work-item 0 (local id 0 of 2 in sub-group 0 of group 0; call 1, inputs: all true), in groups of 2
// x of 0      1 (0x00000001)
// x of 1      -2 (0xfffffffe)
// expected    0 (0x00000000)
// actual      1 (0x00000001)
// differ      2 of 24 lanes
// rule        A reduction gives each work-item the operation over the values of all that take part. [table-non-uniform-math-functions]
// work-items  fails with 2 in groups of 2, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_subgroups, cl_khr_subgroup_non_uniform_arithmetic
// note        the values hold for the sub-groups that this driver chose
// elsewhere   no other driver tried has cl_khr_subgroup_non_uniform_arithmetic

/*!
[config]
name: sub_group_non_uniform_reduce_logical_xor_int_size64
require_device_extensions: cl_khr_subgroup_non_uniform_arithmetic
build_options: -cl-std=CL3.0

[test]
name: sub_group_non_uniform_reduce_logical_xor_int_size64
kernel_name: test0
dimensions: 1
global_size: 2 1 1
local_size: 2 1 1
arg_in: 0 buffer int[66] -1162629979 -691025727 -219421475 235340025 706944021 1178548273 \
    1650152525 2121756777 -1701606267 -1230002015 -758397763 -286793511 168033525 \
    639571985 1111176237 1582780489 2054384741 -1768978303 -1297374051 -825769799 \
    -354165547 117438705 572199949 1043804201 1515408453 1987012705 -1836350339 -1364746087 \
    -893141835 -421537583 50066669 504827913 -1 -1 1919640669 -1903722375 -1432118123 \
    -960513871 -488909619 -17305367 437455877 909060129 1380664381 1852268633 -1971094411 \
    -1499490159 -1027885907 -556281655 -84677403 370083841 841688093 1313292345 1784896597 \
    -2038466447 -1566862195 -1095257943 -623653691 -152049439 302712061 774316057 \
    1245920309 1717524561 -1518635923 -1044728916 -573124664 -101520412
arg_in: 1 buffer int[2] 1 -2
arg_in: 2 buffer uint[2] repeat 0
arg_in: 3 buffer uint[4] 2 0 0x6dc1a0cc 0x34bf6b31
arg_in: 4 buffer uint[66] repeat 0
arg_in: 5 buffer uint[70] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0xffffffff 0xffffffff 0xffffffff 0xfffffffe 0xfffffff7 0xfffffff7 \
    0xe2dbd4cd 0xfef7f0e9 0x1a130c05 0x362f2821 0x524b443d 0x6e676059 0x8a837c75 0xa69f9891 \
    0xc2bbb4ad 0xded7d0c9 0xfaf3ece5 0x160f0801 0x322b241d 0x4e474039 0x6a635c55 0x867f7871 \
    0xa29b948d 0xbeb7b0a9 0xdad3ccc5 0xf6efe8e1 0x120b04fd 0x2e272019 0x4a433c35 0x665f5851 \
    0xa57b746d 0xc1bab3ac 0xddd6cfc8 0xf9f2ebe4 0x150e0700 0x312a231c 0x4d463f38 0x69625b54
arg_out: 0 buffer int[66] -1162629979 -691025727 -219421475 235340025 706944021 1178548273 \
    1650152525 2121756777 -1701606267 -1230002015 -758397763 -286793511 168033525 \
    639571985 1111176237 1582780489 2054384741 -1768978303 -1297374051 -825769799 \
    -354165547 117438705 572199949 1043804201 1515408453 1987012705 -1836350339 -1364746087 \
    -893141835 -421537583 50066669 504827913 0 0 1919640669 -1903722375 -1432118123 \
    -960513871 -488909619 -17305367 437455877 909060129 1380664381 1852268633 -1971094411 \
    -1499490159 -1027885907 -556281655 -84677403 370083841 841688093 1313292345 1784896597 \
    -2038466447 -1566862195 -1095257943 -623653691 -152049439 302712061 774316057 \
    1245920309 1717524561 -1518635923 -1044728916 -573124664 -101520412
arg_out: 5 buffer uint[70] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0 0 0 1 8 8 0xe2dbd4cd 0xfef7f0e9 0x1a130c05 0x362f2821 \
    0x524b443d 0x6e676059 0x8a837c75 0xa69f9891 0xc2bbb4ad 0xded7d0c9 0xfaf3ece5 0x160f0801 \
    0x322b241d 0x4e474039 0x6a635c55 0x867f7871 0xa29b948d 0xbeb7b0a9 0xdad3ccc5 0xf6efe8e1 \
    0x120b04fd 0x2e272019 0x4a433c35 0x665f5851 0xa57b746d 0xc1bab3ac 0xddd6cfc8 0xf9f2ebe4 \
    0x150e0700 0x312a231c 0x4d463f38 0x69625b54
!*/

// sub_group_non_uniform_reduce_logical_xor/int/size64
kernel void test0(global int* fenced_out, global const int* in, global const uint* arguments,
                    global const uint* controls, global uint* fenced_witnesses, global uint* fenced_mapping) {
  typedef int T;
  typedef int R;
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
  r = sub_group_non_uniform_reduce_logical_xor(x); r = r != 0;
  out[item] = r;
}
