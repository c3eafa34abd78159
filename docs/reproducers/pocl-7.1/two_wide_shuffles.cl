// driver      Portable Computing Language 7.1
// fail        the second work-item's first result is overwritten by an operand of the second call
// rule        Each lane of the mask, modulo twice the length of a, picks a lane of a or, past those, of b. [miscellaneous-vector-functions]
// note        shuffle2 has passed on a machine with AVX-512, with the same pinned instruction set
// needs       cles_khr_int64

/*!
[config]
name: two_wide_shuffles
[test]
kernel_name: test0
dimensions: 1
global_size: 2 1 1
local_size: 2 1 1
arg_in: 0 buffer long8[2] repeat 90
arg_out: 0 buffer long8[2] repeat 4 1 4 1 2 1 4 2
arg_in: 1 buffer long2[2] repeat 1 2
arg_in: 2 buffer long2[2] repeat 3 4
arg_in: 3 buffer ulong8[2] repeat 3 0 3 0 1 0 3 1
arg_in: 4 buffer ulong4[2] repeat 90
arg_out: 4 buffer ulong4[2] repeat 0
arg_in: 5 buffer ulong16[2] repeat 0
!*/
kernel void test0(global long8* out, global const long2* a, global const long2* b, global const ulong8* m,
                  global ulong4* out2, global const ulong16* c) {
  const size_t g = get_global_id(0);
  out[g] = shuffle2(a[g], b[g], m[g]);
  out2[g] = shuffle2(c[g], c[g], c[g].lo.lo);
}
