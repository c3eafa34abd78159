// driver      Intel CPU runtime 2026.2, with AVX2 or AVX-512 code
// fail        wrong result, in 12 of 48 lanes
// rule        A function gets copies of its arguments, and its caller the value that it returns. [function-qualifiers]
// build       fails with optimisation; passes with -cl-opt-disable

/*!
[config]
name: three_vector_through_function

[test]
name: three_vector_through_function
kernel_name: test
dimensions: 1
global_size: 16 1 1
local_size: 16 1 1
arg_in: 0 buffer int3[16] 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 \
    25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48
arg_out: 1 buffer int3[16] -2 -3 -4 -5 -6 -7 -8 -9 -10 -11 -12 -13 -14 -15 -16 -17 -18 -19 -20 -21 -22 -23 -24 -25 \
    -26 -27 -28 -29 -30 -31 -32 -33 -34 -35 -36 -37 -38 -39 -40 -41 -42 -43 -44 -45 -46 -47 -48 -49
!*/

__attribute__((noinline)) int3 complement(int3 v) { return ~v; }

kernel void test(global const int3* in, global int3* out) {
  const size_t id = get_global_id(0);
  out[id] = complement(in[id]);
}
