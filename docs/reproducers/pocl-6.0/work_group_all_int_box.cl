// case        work_group_all/int/box, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 6.0
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  r = work_group_all(x); r = r != 0;
// where       lane 0 of work-item 0 (local id 0 of 4 in group 0; call 1, inputs: all false), in groups of 1x1x4
// x in item 0 0 (0x00000000)
// x in item 1 0 (0x00000000)
// x in item 2 0 (0x00000000)
// x in item 3 0 (0x00000000)
// expected    0 (0x00000000)
// actual      1 (0x00000001)
// differ      4 of 4 lanes
// rule        all is not zero if every predicate is not zero, and any if at least one is. [work-group-functions]
// work-items  fails with 4 in groups of 1x1x4, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable
// needs       __opencl_c_work_group_collective_functions

/*!
[config]
name: work_group_all_int_box
build_options: -cl-std=CL3.0

[test]
name: work_group_all_int_box
kernel_name: test0
dimensions: 3
global_size: 1 1 4
local_size: 1 1 4
arg_in: 0 buffer int[4] repeat 90
arg_in: 1 buffer int[4] repeat 0
arg_out: 0 buffer int[4] repeat 0
!*/

// work_group_all/int/box
kernel void test0(global int* out, global const int* in) {
  int r = (int)(0);
  const uint item = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) + get_global_id(0);
  int x = in[item];
  r = work_group_all(x); r = r != 0;
  out[item] = r;
}
