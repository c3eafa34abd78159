// case        sub_group_non_uniform_reduce_logical_xor/int/size64, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  r = sub_group_non_uniform_reduce_logical_xor(x); r = r != 0;
// where       lane 0 of work-item 0 (local id 0 of 2 in sub-group 0 of group 0; call 1, inputs: all true), in groups of 2
// x in item 0 1 (0x00000001)
// x in item 1 -2 (0xfffffffe)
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
arg_in: 0 buffer int[2] repeat 90
arg_in: 1 buffer int[2] 1 -2
arg_out: 0 buffer int[2] repeat 0
!*/

// sub_group_non_uniform_reduce_logical_xor/int/size64
kernel void test0(global int* out, global const int* in) {
  int r = (int)(0);
  const uint item = get_global_id(0);
  int x = in[item];
  r = sub_group_non_uniform_reduce_logical_xor(x); r = r != 0;
  out[item] = r;
}
