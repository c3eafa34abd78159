// case        logical_or/char2/initialiser, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Portable Computing Language 3.1+debian
// device      pthread-haswell-AMD EPYC
// fail        wrong result
// expression  ((char2)((char)-128, (char)-1)) || ((char2)((char)-128))
// where       lane 0 of work-item 0, in groups of 1
// a.s0        -128 (0x80)
// b.s0        -128 (0x80)
// expected    -1 (0xff)
// actual      1 (0x01)
// differ      2 of 2 lanes
// rule        Each operand is true if not 0. True is 1 for scalars and -1 for vectors. [operators-logical]
// widths      fails with char2, char3, char4, char8, char16; passes with char
// types       fails with char2, uchar2, short2, ushort2, int2, uint2, long2, ulong2
// operands    passes with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store
// elsewhere   every CPU driver tried has this fault; NVIDIA's passes

/*!
[config]
name: logical_or_char2_initialiser
build_options: -cl-std=CL1.2

[test]
name: logical_or_char2_initialiser
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer char2[1] 0 0
arg_out: 0 buffer char2[1] -1 -1
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// logical_or/char2/initialiser
kernel void test0(global char2* out) {
  const size_t id = get_global_id(0);
  {
    const char2 known = ((char2)((char)-128, (char)-1)) || ((char2)((char)-128));
    out[id] = known;
  }
}
