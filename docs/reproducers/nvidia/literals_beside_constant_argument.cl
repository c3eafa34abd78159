// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H200
// error       clFinish returns CL_INVALID_COMMAND_QUEUE, as it does after an invalid access. It passes without the
//             second kernel, which is never launched, and with optimisation.
// rule        An array is initialised as in C99. [operators-assignment]

/*!
[config]
name: literals_beside_constant_argument
build_options: -cl-opt-disable

[test]
kernel_name: test0
dimensions: 1
global_size: 1 1 1
arg_out: 0 buffer int16[1] 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
arg_in: 1 buffer int[1] 1
!*/

kernel void test0(global int16* out, global const int* in) {
  int16 table[4] = {(int16)(1), (int16)(2), (int16)(3), (int16)(4)};
  out[0] = table[in[0] & 3];
}

kernel void other(global int* out, constant int* in) { out[0] = in[0]; }
