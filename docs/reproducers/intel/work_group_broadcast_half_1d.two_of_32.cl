// case        work_group_broadcast/half/1d.two_of_32, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// crash       the worker died of signal 11 (Segmentation fault)
// rule        work_group_broadcast gives every work-item the value of the one with these local ids. [work-group-functions]
// log         PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
//             Stack dump:
//             0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
//             1.	Running pass "vplan-vec" on function "_ZGVdN8uuuuu_test0"
// types       fails with half; passes with int, uint, long, ulong, float, double
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp16, __opencl_c_work_group_collective_functions
// elsewhere   no other driver tried has work-group functions of half

/*!
[config]
name: work_group_broadcast_half_1d.two_of_32
require_device_extensions: cl_khr_fp16
build_options: -cl-std=CL3.0

[test]
name: work_group_broadcast_half_1d.two_of_32
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer ushort[129] 44197 47795 51393 54991 58589 62187 249 3591 7189 10787 14385 \
    17983 21581 25179 28777 32375 35973 39571 43169 46767 50365 53963 57561 61159 \
    64757 2563 6161 9759 13357 16955 20553 24151 27749 31347 34945 38543 42141 45739 \
    49337 52935 56533 60131 63729 1791 5133 8731 12329 15927 19525 23123 26721 30319 \
    33917 37515 41113 44711 48309 51907 55505 59103 62701 763 4105 7703 26222 14899 \
    18497 22095 25693 29291 32889 36487 40085 43683 47281 50879 54477 58075 61673 \
    65271 3077 6675 10273 13871 17469 21067 24665 28263 31861 35459 39057 42655 46253 \
    49851 53449 57047 60645 64243 2049 5647 9245 12843 16441 20039 23637 27235 30833 \
    34431 38029 41627 45225 48823 52421 56019 59617 63215 1277 4619 8217 11815 15413 \
    19011 22609 26207 29805 42363 45996 49594 53192
arg_in: 1 buffer ushort[1] 39313
arg_in: 2 buffer uint[1] 0
arg_in: 3 buffer uint[2] 0 0x4ea2ee39
arg_in: 4 buffer uint[65] repeat 0
arg_out: 0 buffer ushort[129] 44197 47795 51393 54991 58589 62187 249 3591 7189 10787 14385 \
    17983 21581 25179 28777 32375 35973 39571 43169 46767 50365 53963 57561 61159 \
    64757 2563 6161 9759 13357 16955 20553 24151 27749 31347 34945 38543 42141 45739 \
    49337 52935 56533 60131 63729 1791 5133 8731 12329 15927 19525 23123 26721 30319 \
    33917 37515 41113 44711 48309 51907 55505 59103 62701 763 4105 7703 39313 14899 \
    18497 22095 25693 29291 32889 36487 40085 43683 47281 50879 54477 58075 61673 \
    65271 3077 6675 10273 13871 17469 21067 24665 28263 31861 35459 39057 42655 46253 \
    49851 53449 57047 60645 64243 2049 5647 9245 12843 16441 20039 23637 27235 30833 \
    34431 38029 41627 45225 48823 52421 56019 59617 63215 1277 4619 8217 11815 15413 \
    19011 22609 26207 29805 42363 45996 49594 53192
!*/

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// work_group_broadcast/half/1d.two_of_32
kernel void test0(global half* fenced_out, global const half* in, global const uint* arguments,
                    global const uint* controls, global uint* fenced_witnesses) {
  typedef half T;
  typedef half R;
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
  r = work_group_broadcast(x, a);
  out[item] = r;
}
