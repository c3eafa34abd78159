// case        work_group_broadcast/half/1d.two_of_32, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// crash       the worker died of signal 11 (Segmentation fault)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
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
arg_in: 0 buffer ushort[1] 26222
arg_in: 1 buffer ushort[1] 39313
arg_in: 2 buffer uint[1] 0
arg_out: 0 buffer ushort[1] 39313
!*/

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// work_group_broadcast/half/1d.two_of_32
kernel void test0(global half* out, global const half* in, global const uint* arguments) {
  half r = (half)(0);
  const uint item = get_global_id(0);
  half x = in[item];
  uint a = arguments[item];
  r = work_group_broadcast(x, a);
  out[item] = r;
}
