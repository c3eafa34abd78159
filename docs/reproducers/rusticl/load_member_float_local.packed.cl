// case        load_member/float/local.packed, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// fail        wrong result
// expression  struct __attribute__((packed)) { struct { uchar byte; } head; float body; uchar tail; }* m;
//             out[i] = m[which].body;
//             tags[i] = m[which].tail;
// where       lane 0 of work-item 0, in groups of 1
// place in out 0 (0x00000000)
// place in m  1 (0x00000001)
// value       1.664120903836219e-32 (0x0aaccfec)
// which       0 (0x00000000)
// expected    1.664120903836219e-32 (0x0aaccfec)
// actual      -5.909528508901696e-12 (0xaccfec4d)
// differ      1 of 2 lanes
// rule        The members of a packed struct have no padding. [specifying-attributes-of-types]
// widths      fails with float, float2, float3, float4, float8, float16
// types       fails with short, ushort, int, uint, long, ulong, float; passes with char and with uchar
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: load_member_float_local.packed
build_options: -cl-std=CL1.2

[test]
name: load_member_float_local.packed
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer float[1] -2.6771232864914836e+32
arg_in: 1 buffer uchar[12] 77 236 207 172 10 97 103 212 205 25 173 19
arg_in: 2 buffer uint[1] 0
arg_out: 0 buffer float[1] 1.664120903836219e-32
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// load_member/float/local.packed
typedef struct __attribute__((packed)) { struct { uchar byte; } head; float body; uchar tail; } test0_record0;
kernel void test0(global float* out, global const uchar* m_0, global const uint* choices_0) {
  local test0_record0 local_m_0[12 / sizeof(test0_record0)];
  const size_t i = get_global_id(0);
  const size_t lid = get_local_id(0);
  {
    local test0_record0* m = (local test0_record0*)(local_m_0 + lid * 2);
    local uchar* own_m = (local uchar*)(local_m_0 + lid * 2);
    const global uchar* home_m = (const global uchar*)(m_0 + i * 12);
    for (int k = 0; k < 12; ++k) own_m[k] = home_m[k];
    const uint which = choices_0[i];
    out[i] = m[which].body;
  }
}
