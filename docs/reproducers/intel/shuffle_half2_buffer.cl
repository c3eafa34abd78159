// case        shuffle/half2/buffer, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        valid source was refused: clBuildProgram returned CL_BUILD_PROGRAM_FAILURE
// rule        The source is valid, so it has to build. [miscellaneous-vector-functions]
// log         Compilation started
//             Compilation done
//             Linking started
//             Linking done
//             Device build started
//             Options used by backend compiler: -cl-std=CL1.2
//             Failed to build device program
//             remark: <unknown>:0:0: Kernel was 8-way vectorized
//             remark: <unknown>:0:0: 37 instructions in function
//             CompilerException Failed to lookup symbol test0
//             JIT session error: Symbols not found: [ _Z7shuffleDv2_DhDv2_t ]
//             Failed to materialize symbols: { (main, { test0 }) }
// widths      fails with half2, half4, half8, half16
// types       fails with half2; passes with char2, uchar2, short2, ushort2, int2, uint2, long2, ulong2, float2, double2
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp16, cl_khr_byte_addressable_store

/*!
[config]
name: shuffle_half2_buffer
require_device_extensions: cl_khr_fp16
build_options: -cl-std=CL1.2

[test]
name: shuffle_half2_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer ushort2[1] 32767 32767
arg_in: 1 buffer ushort2[1] 0 32768
arg_in: 2 buffer ushort2[1] 15 1
arg_out: 0 buffer ushort2[1] 32768 32768
!*/

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// shuffle/half2/buffer
kernel void test0(global half2* out, global const half2* in_a, global const ushort2* in_b) {
  const size_t id = get_global_id(0);
  {
    const half2 a = in_a[id];
    const ushort2 b = in_b[id];
    out[id] = shuffle(a, b);
  }
}
