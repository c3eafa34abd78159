// case        work_group_broadcast/long/1d.pair, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 6.0
// device      cpu-haswell-AMD EPYC
// crash       the worker died of signal 6 (Aborted)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// log         dlopen(".../test0/1-1-1-goffs0-smallgrid/test0.so") failed with '.../test0/1-1-1-goffs0-smallgrid/test0.so: undefined symbol: __pocl_work_group_alloca'.
//             note: missing symbols in the kernel binary might be reported as 'file not found' errors.
// types       fails with int, uint, long, ulong, float, double
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cles_khr_int64, __opencl_c_work_group_collective_functions

/*!
[config]
name: work_group_broadcast_long_1d.pair
build_options: -cl-std=CL3.0

[test]
name: work_group_broadcast_long_1d.pair
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer long[1] 5276594891111629234
arg_in: 1 buffer long[1] -5276594891111629235
arg_in: 2 buffer uint[1] 0
arg_out: 0 buffer long[1] -5276594891111629235
!*/

// work_group_broadcast/long/1d.pair
kernel void test0(global long* out, global const long* in, global const uint* arguments) {
  long r = (long)(0);
  const uint item = get_global_id(0);
  long x = in[item];
  uint a = arguments[item];
  r = work_group_broadcast(x, a);
  out[item] = r;
}
