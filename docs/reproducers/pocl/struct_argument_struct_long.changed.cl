// case        struct_argument/struct/long.changed, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// fail        wrong result
// expression  out3
// where       lane 0 of work-item 1, in groups of 2
// in2         0 (0x0000000000000000)
// in4         0 (0x00000000)
// expected    -9223353545139478428 (0x800010d1701f2064)
// actual      0 (0x0000000000000000)
// differ      1 of 2 lanes
// rule        A struct is initialised, copied and passed as in C99, and each member keeps its value. [operators-assignment]
// work-items  fails with 2 in groups of 2, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable
// needs       cles_khr_int64

/*!
[config]
name: struct_argument_struct_long.changed
build_options: -cl-std=CL1.2

[test]
name: struct_argument_struct_long.changed
kernel_name: test0
dimensions: 1
global_size: 2 1 1
local_size: 2 1 1
arg_in: 0 uchar8 100 32 31 112 209 16 0 128
arg_in: 1 buffer long[2] repeat 0
arg_in: 2 buffer long[2] repeat 90
arg_in: 3 buffer uint[2] 1 0
arg_out: 2 buffer long[2] 0 -9223353545139478428
!*/

// struct_argument/struct/long.changed
typedef struct { long m0; } test0_s0;
kernel void test0(test0_s0 given0, global const long* in2, global long* out3, global const uint* in4) {
  const size_t id = get_global_id(0);
  if (in4[id]) {
    given0.m0 = in2[id];
  }
  out3[id] = given0.m0;
}
