// case        struct_argument/struct/long_char.changed
// driver      rusticl 22.3.6
// error       clSetKernelArg returned CL_INVALID_ARG_SIZE
// rule        A struct's size includes the padding at its end, so this one has 16 bytes. [alignment-of-types]

/*!
[config]
name: struct_argument_with_padding
build_options: -cl-std=CL1.2

[test]
name: struct_argument_with_padding
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 long2 7 0
arg_out: 1 buffer long[1] 7
!*/

typedef struct { long a; char b; } S;
kernel void test0(S given, global long* out) {
  out[0] = given.a;
}
