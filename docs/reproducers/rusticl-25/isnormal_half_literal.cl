// case        isnormal/half/literal, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// fail        wrong result
// expression  isnormal(((half)0x1p-24f))
// where       lane 0 of work-item 0, in groups of 1
// a           5.960464477539063e-08 (0x0001)
// expected    0 (0x00000000)
// actual      1 (0x00000001)
// differ      1 of 1 lane
// rule        The test is 1 for a scalar of that class and -1 for a vector's lane. [relational-functions]
// widths      fails with half, half4, half8, half16; passes with half2 and with half3
// types       fails with half; passes with float and with double
// operands    fails with all literal; passes with all from buffers
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp16

/*!
[config]
name: isnormal_half_literal
require_device_extensions: cl_khr_fp16
build_options: -cl-std=CL1.2

[test]
name: isnormal_half_literal
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] -1
arg_out: 0 buffer int[1] 0
!*/

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// isnormal/half/literal
kernel void test0(global int* out) {
  const size_t id = get_global_id(0);
  {
    out[id] = isnormal(((half)0x1p-24f));
  }
}
