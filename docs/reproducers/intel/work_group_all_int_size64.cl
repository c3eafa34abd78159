// case        work_group_all/int/size64, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  r = work_group_all(x); r = r != 0;
// where       lane 0 of work-item 0 (local id 0 of 1 in group 0; call 1, inputs: all true), in groups of 1
// x in item 0 2 (0x00000002)
// expected    1 (0x00000001)
// actual      0 (0x00000000)
// differ      1 of 3 lanes
// rule        all is not zero if every predicate is not zero, and any if at least one is. [work-group-functions]
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       __opencl_c_work_group_collective_functions

/*!
[config]
name: work_group_all_int_size64
build_options: -cl-std=CL3.0

[test]
name: work_group_all_int_size64
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] -2
arg_in: 1 buffer int[1] 2
arg_out: 0 buffer int[1] 1
!*/

// work_group_all/int/size64
kernel void test0(global int* out, global const int* in) {
  int r = (int)(0);
  const uint item = get_global_id(0);
  int x = in[item];
  r = work_group_all(x); r = r != 0;
  out[item] = r;
}
