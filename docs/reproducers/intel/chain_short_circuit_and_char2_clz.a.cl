// case        chain_short_circuit_and/char2/clz.a, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// crash       the worker died of signal 11 (Segmentation fault)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// log         PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
// widths      fails with char4 and with char2; passes with char
// types       fails with short2, ushort2, char2, uint2
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store
// elsewhere   every driver tried crashes, and all have Clang as their front end

/*!
[config]
name: chain_short_circuit_and_char2_clz.a
build_options: -cl-std=CL1.2

[test]
name: chain_short_circuit_and_char2_clz.a
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer char2[1] 0 0
arg_in: 1 buffer char2[1] 0 0
arg_in: 2 buffer char2[1] 0 0
arg_out: 2 buffer char2[1] -1 -1
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// chain_short_circuit_and/char2/clz.a
kernel void test0(global const char2* in0, global const char2* in1, global char2* out2) {
  const size_t id = get_global_id(0);
  { char2 r = in1[id]; out2[id] = (clz(in0[id]) && (r = ~r), r); }
}
