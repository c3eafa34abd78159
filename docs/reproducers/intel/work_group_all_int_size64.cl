// case        work_group_all/int/size64, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  r = work_group_all(x); r = r != 0;
// where       lane 0 of work-item 0 (local id 0 of 1 in group 0; call 1, inputs: all true), in groups of 1
// x of 0      2 (0x00000002)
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
arg_in: 0 buffer int[65] -1162629979 -691025727 -219421475 235340025 706944021 1178548273 \
    1650152525 2121756777 -1701606267 -1230002015 -758397763 -286793511 168033525 \
    639571985 1111176237 1582780489 2054384741 -1768978303 -1297374051 -825769799 \
    -354165547 117438705 572199949 1043804201 1515408453 1987012705 -1836350339 -1364746087 \
    -893141835 -421537583 50066669 504827913 -2 1448036417 1919640669 -1903722375 \
    -1432118123 -960513871 -488909619 -17305367 437455877 909060129 1380664381 1852268633 \
    -1971094411 -1499490159 -1027885907 -556281655 -84677403 370083841 841688093 1313292345 \
    1784896597 -2038466447 -1566862195 -1095257943 -623653691 -152049439 302712061 \
    774316057 1245920309 1717524561 -1518635923 -1044728916 -573124664
arg_in: 1 buffer int[1] 2
arg_in: 2 buffer uint[1] 0
arg_in: 3 buffer uint[2] 2 0x3df5eae8
arg_in: 4 buffer uint[65] repeat 0
arg_out: 0 buffer int[65] -1162629979 -691025727 -219421475 235340025 706944021 1178548273 \
    1650152525 2121756777 -1701606267 -1230002015 -758397763 -286793511 168033525 \
    639571985 1111176237 1582780489 2054384741 -1768978303 -1297374051 -825769799 \
    -354165547 117438705 572199949 1043804201 1515408453 1987012705 -1836350339 -1364746087 \
    -893141835 -421537583 50066669 504827913 1 1448036417 1919640669 -1903722375 -1432118123 \
    -960513871 -488909619 -17305367 437455877 909060129 1380664381 1852268633 -1971094411 \
    -1499490159 -1027885907 -556281655 -84677403 370083841 841688093 1313292345 1784896597 \
    -2038466447 -1566862195 -1095257943 -623653691 -152049439 302712061 774316057 \
    1245920309 1717524561 -1518635923 -1044728916 -573124664
!*/

// work_group_all/int/size64
kernel void test0(global int* fenced_out, global const int* in, global const uint* arguments,
                    global const uint* controls, global uint* fenced_witnesses) {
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
  
  T x = in[item];
  uint a = arguments[item];
  r = work_group_all(x); r = r != 0;
  out[item] = r;
}
