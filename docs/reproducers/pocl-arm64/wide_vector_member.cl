// driver      Portable Computing Language 3.1+debian, for arm64
// fail        wrong result
// expected    32
// actual      16
// rule        Each member of a struct is aligned to the size of its type. [alignment-of-types]

/*!
[config]
name: wide_vector_member

[test]
kernel_name: test0
dimensions: 1
global_size: 1 1 1
arg_in: 0 buffer int[1] 0
arg_out: 0 buffer int[1] 32
!*/

kernel void test0(global int* out) {
  struct { uchar head; int8 body; } s;
  out[0] = (uchar*)&s.body - (uchar*)&s;
}
