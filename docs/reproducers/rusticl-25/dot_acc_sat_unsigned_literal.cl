// driver      rusticl 25.0.7
// fail        a sum of literals that fits saturates to UINT_MAX, if the accumulator is 2^31 or more
// rule        dot_acc_sat adds the accumulator to the dot product, and clamps the sum to the type's range. [integer-functions]
// needs       __opencl_c_integer_dot_product_input_4x8bit

/*!
[config]
name: dot_acc_sat_unsigned_literal
build_options: -cl-std=CL3.0
require_device_extensions: cl_khr_integer_dot_product

[test]
kernel_name: test0
dimensions: 1
global_size: 1 1 1
arg_in: 0 buffer uint[1] 0
arg_out: 0 buffer uint[1] 0x80000004
!*/

kernel void test0(global uint* out) { out[0] = dot_acc_sat((uchar4)(1), (uchar4)(1), 0x80000000U); }
