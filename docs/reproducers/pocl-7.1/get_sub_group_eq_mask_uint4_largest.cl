// case        get_sub_group_eq_mask/uint4/largest, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        valid source was refused: clBuildProgram returned CL_BUILD_PROGRAM_FAILURE
// rule        The source is valid, so it has to build. [table-ballot-functions]
// log         Error(s) while linking:
//             Cannot find symbol _Z21get_sub_group_eq_maskv in kernel library
//             Device cpu-haswell-AMD EPYC failed to build the program
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_subgroups, cl_khr_subgroup_ballot
// note        the values hold for the sub-groups that this driver chose

/*!
[config]
name: get_sub_group_eq_mask_uint4_largest
require_device_extensions: cl_khr_subgroup_ballot
build_options: -cl-std=CL3.0
!*/

#pragma OPENCL EXTENSION cl_khr_subgroups : enable

// get_sub_group_eq_mask/uint4/largest
kernel void test0(global uint4* fenced_out, global const uint4* in, global const uint* arguments, global const uint* controls, global uint* fenced_side_values, global uint* fenced_mapping) {
  typedef uint4 T;
  typedef uint4 R;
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
  r = get_sub_group_eq_mask();
  out[item] = r;
}
