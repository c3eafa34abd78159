// case        sub_group_clustered_reduce_min/int/cluster2.unoptimised.box, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  r = sub_group_clustered_reduce_min(x, 2);
// where       lane 0 of work-item 2 (local id 2 of 4 in sub-group 0 of group 0; call 1, inputs: random bits), in groups of 4x3x5
// x in item 0 -733916224 (0xd44153c0)
// x in item 1 2000633335 (0x773f3df7)
// x in item 2 1661819393 (0x630d5a01)
// x in item 3 -2138410329 (0x808a72a7)
// expected    -2138410329 (0x808a72a7)
// actual      -733916224 (0xd44153c0)
// differ      44 of 360 lanes
// rule        A clustered reduction gives the operation over the active work-items of the item's own cluster. [sub-group-clustered-reduction-functions]
// types       fails with int, uint, long, ulong, float, double, half, char, uchar, short, ushort
// work-items  fails with 60 in groups of 4x3x5, and passes with the fewer that were tried
// build       fails with -cl-opt-disable; passes with optimisation
// needs       cl_khr_subgroups, cl_khr_subgroup_clustered_reduce
// note        the values hold for the sub-groups that this driver chose
// elsewhere   no other driver tried has cl_khr_subgroup_clustered_reduce

/*!
[config]
name: sub_group_clustered_reduce_min_int_cluster2.unoptimised.box
require_device_extensions: cl_khr_subgroup_clustered_reduce
build_options: -cl-std=CL3.0 -cl-opt-disable

[test]
name: sub_group_clustered_reduce_min_int_cluster2.unoptimised.box
kernel_name: test0
dimensions: 3
global_size: 4 3 5
local_size: 4 3 5
arg_in: 0 buffer int[120] repeat 90
arg_in: 1 buffer int[120] -733916224 2000633335 1661819393 -2138410329 1288490188 429496729 \
    -429496730 -1288490189 -2 -1 0 1 65534 65535 65536 65537 2058312052 2058325455 \
    2058347366 2058313893 -356733412 -918045892 -1171360449 -278872108 512 2048 262144 \
    4 128 511 8388607 4194303 -2147483648 -2147483648 -2147483648 -2147483648 1 1 \
    1 1 -1005212178 -1003115026 -1003115026 -1003115026 582321996 582321484 582321996 \
    582321996 -495506236 -495506236 -512283452 -495506236 200870598 200870598 200870598 \
    200870470 -1288490189 -429496730 429496729 1288490188 -1288490189 -429496730 429496729 \
    1288490188 -317718528 927261 -643928904 2147483580 2 1 0 -1 65538 65537 65536 \
    65535 -1450657430 -633751190 -1018250902 -429803158 1672709872 1046468326 1877098777 \
    417221244 -33 -513 -17 -2 2147483647 2147483647 2147483647 2147483647 0 0 0 0 \
    349233248 349231200 349231200 349231200 -457106864 -456058288 -457106864 -457106864 \
    -1017097270 -1017097270 -1017031734 -1017097270 185144383 185144383 185144383 \
    185144399 686288461 -1433296530 677224460 1199781910 1288490188 429496729 -429496730 \
    -1288490189
arg_out: 0 buffer int[120] -733916224 -733916224 -2138410329 -2138410329 429496729 429496729 \
    -1288490189 -1288490189 -2 -2 0 0 65534 65534 65536 65536 2058312052 2058312052 \
    2058313893 2058313893 -918045892 -918045892 -1171360449 -1171360449 512 512 4 \
    4 128 128 4194303 4194303 -2147483648 -2147483648 -2147483648 -2147483648 1 1 \
    1 1 -1005212178 -1005212178 -1003115026 -1003115026 582321484 582321484 582321996 \
    582321996 -495506236 -495506236 -512283452 -512283452 200870598 200870598 200870470 \
    200870470 -1288490189 -1288490189 429496729 429496729 -1288490189 -1288490189 \
    429496729 429496729 -317718528 -317718528 -643928904 -643928904 1 1 -1 -1 65537 \
    65537 65535 65535 -1450657430 -1450657430 -1018250902 -1018250902 1046468326 1046468326 \
    417221244 417221244 -513 -513 -17 -17 2147483647 2147483647 2147483647 2147483647 \
    0 0 0 0 349231200 349231200 349231200 349231200 -457106864 -457106864 -457106864 \
    -457106864 -1017097270 -1017097270 -1017097270 -1017097270 185144383 185144383 \
    185144383 185144383 -1433296530 -1433296530 677224460 677224460 429496729 429496729 \
    -1288490189 -1288490189
!*/

// sub_group_clustered_reduce_min/int/cluster2.unoptimised.box
kernel void test0(global int* out, global const int* in) {
  int r = (int)(0);
  const uint items = get_global_size(0) * get_global_size(1) * get_global_size(2);
  const uint item = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) + get_global_id(0);
  int x = in[item];
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  if (get_max_sub_group_size() >= 2) { r = sub_group_clustered_reduce_min(x, 2); }
  out[item] = r;
  x = in[items + item];
  if (get_max_sub_group_size() >= 2) { r = sub_group_clustered_reduce_min(x, 2); }
  out[items + item] = r;
}
kernel void test0_max_size(global uint* fenced_size) {
  if (get_global_linear_id() == 0) {
    fenced_size[128 / sizeof(uint)] = get_max_sub_group_size();
  }
}
