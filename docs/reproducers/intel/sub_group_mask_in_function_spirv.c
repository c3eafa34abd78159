// case        get_sub_group_le_mask/uint4/function.plane, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      Intel(R) Xeon(R) Processor @ 2.60GHz
// crash       the worker died of signal 6 (Aborted)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// log         Compiler Error! UNREACHABLE executed: Scalar get_sub_group_le_mask execution breaks subgroup semantics!
//             PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_subgroups, cl_khr_subgroup_ballot
// note        the values hold for the sub-groups that this driver chose
// module      made by Debian clang version 15.0.6; its text is at the end of this file
//
// Build it with `cc sub_group_mask_in_function_spirv.c -lOpenCL`. It runs on the first device whose name or platform holds its argument, or without
// one on the first GPU, else the first device. It exits with 0 if all is right, 1 if not, and 2 if it cannot run.

#define _DEFAULT_SOURCE
#define CL_TARGET_OPENCL_VERSION 210
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char* source =
    "// get_sub_group_le_mask/uint4/function.plane\n"
    "uint4 test0_call(uint4 x, uint a) {\n"
    "  typedef uint4 T;\n"
    "  typedef uint4 R;\n"
    "  const uint rank = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);\n"
    "  const uint size = get_local_size(0) * get_local_size(1) * get_local_size(2);\n"
    "  R r = (R)(0);\n"
    "  r = get_sub_group_le_mask();\n"
    "  return r;\n"
    "}\n"
    "kernel void test0(global uint4* fenced_out, global const uint4* in, global const uint* arguments, global const uint* controls, global uint* fenced_side_values, global uint* fenced_mapping) {\n"
    "  typedef uint4 T;\n"
    "  typedef uint4 R;\n"
    "  const uint rank = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);\n"
    "  const uint size = get_local_size(0) * get_local_size(1) * get_local_size(2);\n"
    "  R r = (R)(0);\n"
    "  const uint items = get_global_size(0) * get_global_size(1) * get_global_size(2);\n"
    "#if __OPENCL_VERSION__ >= 110\n"
    "  const uint item = ((get_global_id(2) - get_global_offset(2)) * get_global_size(1) +\n"
    "                     get_global_id(1) - get_global_offset(1)) * get_global_size(0) +\n"
    "                    get_global_id(0) - get_global_offset(0);\n"
    "#else\n"
    "  const uint item = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) + get_global_id(0);\n"
    "#endif\n"
    "  const uint group = (get_group_id(2) * get_num_groups(1) + get_group_id(1)) * get_num_groups(0) + get_group_id(0);\n"
    "  global R* const out = fenced_out + 128 / sizeof(R);\n"
    "  global uint* const side_values = fenced_side_values + 128 / sizeof(uint);\n"
    "  const uint control = controls[group];\n"
    "  const uint noise = controls[items + item];\n"
    "  global uint* const mapping = fenced_mapping + 128 / sizeof(uint);\n"
    "  mapping[item] = get_sub_group_id();\n"
    "  mapping[items + item] = get_sub_group_local_id();\n"
    "  mapping[2 * items + item] = get_max_sub_group_size();\n"
    "  T x = in[item];\n"
    "  uint a = arguments[item];\n"
    "  out[item] = test0_call(x, a);\n"
    "  out[items + item] = test0_call(in[items + item], arguments[items + item]);\n"
    "}\n";
static const char* options = "-cl-std=CL3.0";

// The driver gets this, and not the source that it was made from.
static uint32_t module[] = {0x07230203, 0x00010300, 0x0006000e, 0x000000f2, 0x00000000, 0x00020011, 0x00000004,
    0x00020011, 0x00000005, 0x00020011, 0x00000006, 0x00020011, 0x0000000b, 0x00020011,
    0x00000040, 0x0005000b, 0x00000001, 0x6e65704f, 0x732e4c43, 0x00006474, 0x0003000e,
    0x00000002, 0x00000002, 0x000f000f, 0x00000006, 0x000000e9, 0x74736574, 0x00000030,
    0x00000005, 0x00000006, 0x0000000a, 0x0000000b, 0x0000000c, 0x0000000d, 0x0000000e,
    0x00000010, 0x00000011, 0x00000012, 0x00030003, 0x00000003, 0x000493e0, 0x000b0005,
    0x00000005, 0x70735f5f, 0x5f767269, 0x6c697542, 0x4c6e4974, 0x6c61636f, 0x6f766e49,
    0x69746163, 0x64496e6f, 0x00000000, 0x000a0005, 0x00000006, 0x70735f5f, 0x5f767269,
    0x6c697542, 0x576e4974, 0x676b726f, 0x70756f72, 0x657a6953, 0x00000000, 0x000b0005,
    0x0000000a, 0x70735f5f, 0x5f767269, 0x6c697542, 0x536e4974, 0x72676275, 0x4c70756f,
    0x73614d65, 0x52484b6b, 0x00000000, 0x00090005, 0x0000000b, 0x70735f5f, 0x5f767269,
    0x6c697542, 0x476e4974, 0x61626f6c, 0x7a69536c, 0x00000065, 0x000b0005, 0x0000000c,
    0x70735f5f, 0x5f767269, 0x6c697542, 0x476e4974, 0x61626f6c, 0x766e496c, 0x7461636f,
    0x496e6f69, 0x00000064, 0x00090005, 0x0000000d, 0x70735f5f, 0x5f767269, 0x6c697542,
    0x576e4974, 0x676b726f, 0x70756f72, 0x00006449, 0x000a0005, 0x0000000e, 0x70735f5f,
    0x5f767269, 0x6c697542, 0x4e6e4974, 0x6f576d75, 0x72676b72, 0x7370756f, 0x00000000,
    0x00090005, 0x00000010, 0x70735f5f, 0x5f767269, 0x6c697542, 0x536e4974, 0x72676275,
    0x4970756f, 0x00000064, 0x000d0005, 0x00000011, 0x70735f5f, 0x5f767269, 0x6c697542,
    0x536e4974, 0x72676275, 0x4c70756f, 0x6c61636f, 0x6f766e49, 0x69746163, 0x64496e6f,
    0x00000000, 0x000a0005, 0x00000012, 0x70735f5f, 0x5f767269, 0x6c697542, 0x536e4974,
    0x72676275, 0x4d70756f, 0x69537861, 0x0000657a, 0x00050005, 0x00000014, 0x74736574,
    0x61635f30, 0x00006c6c, 0x00040005, 0x0000003e, 0x74736574, 0x00000030, 0x000d0047,
    0x00000005, 0x00000029, 0x70735f5f, 0x5f767269, 0x6c697542, 0x4c6e4974, 0x6c61636f,
    0x6f766e49, 0x69746163, 0x64496e6f, 0x00000000, 0x00000001, 0x00030047, 0x00000005,
    0x00000016, 0x00040047, 0x00000005, 0x0000000b, 0x0000001b, 0x000c0047, 0x00000006,
    0x00000029, 0x70735f5f, 0x5f767269, 0x6c697542, 0x576e4974, 0x676b726f, 0x70756f72,
    0x657a6953, 0x00000000, 0x00000001, 0x00030047, 0x00000006, 0x00000016, 0x00040047,
    0x00000006, 0x0000000b, 0x00000019, 0x000d0047, 0x0000000a, 0x00000029, 0x70735f5f,
    0x5f767269, 0x6c697542, 0x536e4974, 0x72676275, 0x4c70756f, 0x73614d65, 0x52484b6b,
    0x00000000, 0x00000001, 0x00030047, 0x0000000a, 0x00000016, 0x00040047, 0x0000000a,
    0x0000000b, 0x00001143, 0x000b0047, 0x0000000b, 0x00000029, 0x70735f5f, 0x5f767269,
    0x6c697542, 0x476e4974, 0x61626f6c, 0x7a69536c, 0x00000065, 0x00000001, 0x00030047,
    0x0000000b, 0x00000016, 0x00040047, 0x0000000b, 0x0000000b, 0x0000001f, 0x000d0047,
    0x0000000c, 0x00000029, 0x70735f5f, 0x5f767269, 0x6c697542, 0x476e4974, 0x61626f6c,
    0x766e496c, 0x7461636f, 0x496e6f69, 0x00000064, 0x00000001, 0x00030047, 0x0000000c,
    0x00000016, 0x00040047, 0x0000000c, 0x0000000b, 0x0000001c, 0x000b0047, 0x0000000d,
    0x00000029, 0x70735f5f, 0x5f767269, 0x6c697542, 0x576e4974, 0x676b726f, 0x70756f72,
    0x00006449, 0x00000001, 0x00030047, 0x0000000d, 0x00000016, 0x00040047, 0x0000000d,
    0x0000000b, 0x0000001a, 0x000c0047, 0x0000000e, 0x00000029, 0x70735f5f, 0x5f767269,
    0x6c697542, 0x4e6e4974, 0x6f576d75, 0x72676b72, 0x7370756f, 0x00000000, 0x00000001,
    0x00030047, 0x0000000e, 0x00000016, 0x00040047, 0x0000000e, 0x0000000b, 0x00000018,
    0x000b0047, 0x00000010, 0x00000029, 0x70735f5f, 0x5f767269, 0x6c697542, 0x536e4974,
    0x72676275, 0x4970756f, 0x00000064, 0x00000001, 0x00030047, 0x00000010, 0x00000016,
    0x00040047, 0x00000010, 0x0000000b, 0x00000028, 0x000f0047, 0x00000011, 0x00000029,
    0x70735f5f, 0x5f767269, 0x6c697542, 0x536e4974, 0x72676275, 0x4c70756f, 0x6c61636f,
    0x6f766e49, 0x69746163, 0x64496e6f, 0x00000000, 0x00000001, 0x00030047, 0x00000011,
    0x00000016, 0x00040047, 0x00000011, 0x0000000b, 0x00000029, 0x000c0047, 0x00000012,
    0x00000029, 0x70735f5f, 0x5f767269, 0x6c697542, 0x536e4974, 0x72676275, 0x4d70756f,
    0x69537861, 0x0000657a, 0x00000001, 0x00030047, 0x00000012, 0x00000016, 0x00040047,
    0x00000012, 0x0000000b, 0x00000025, 0x00070047, 0x00000014, 0x00000029, 0x74736574,
    0x61635f30, 0x00006c6c, 0x00000000, 0x00040047, 0x00000019, 0x0000002c, 0x00000010,
    0x00040047, 0x0000001b, 0x0000002c, 0x00000004, 0x00040047, 0x0000001c, 0x0000002c,
    0x00000004, 0x00040047, 0x0000001d, 0x0000002c, 0x00000004, 0x00040047, 0x0000001e,
    0x0000002c, 0x00000010, 0x00060047, 0x0000003e, 0x00000029, 0x74736574, 0x00000030,
    0x00000000, 0x00040047, 0x0000003f, 0x0000002c, 0x00000010, 0x00040047, 0x00000040,
    0x0000002c, 0x00000010, 0x00040047, 0x00000041, 0x0000002c, 0x00000004, 0x00040047,
    0x00000042, 0x0000002c, 0x00000004, 0x00040047, 0x00000043, 0x0000002c, 0x00000004,
    0x00040047, 0x00000044, 0x0000002c, 0x00000004, 0x00040047, 0x00000047, 0x0000002c,
    0x00000008, 0x00040047, 0x00000048, 0x0000002c, 0x00000008, 0x00040047, 0x0000004a,
    0x0000002c, 0x00000008, 0x00040047, 0x0000004b, 0x0000002c, 0x00000008, 0x00040047,
    0x0000004c, 0x0000002c, 0x00000008, 0x00040047, 0x0000004d, 0x0000002c, 0x00000008,
    0x00040047, 0x0000004e, 0x0000002c, 0x00000004, 0x00040047, 0x0000004f, 0x0000002c,
    0x00000004, 0x00040047, 0x00000050, 0x0000002c, 0x00000010, 0x00040047, 0x00000051,
    0x0000002c, 0x00000004, 0x00040047, 0x00000052, 0x0000002c, 0x00000004, 0x00040047,
    0x00000053, 0x0000002c, 0x00000004, 0x00040047, 0x00000054, 0x0000002c, 0x00000008,
    0x00040047, 0x00000055, 0x0000002c, 0x00000008, 0x00040047, 0x00000056, 0x0000002c,
    0x00000004, 0x00040047, 0x00000057, 0x0000002c, 0x00000004, 0x00040047, 0x00000058,
    0x0000002c, 0x00000008, 0x00040047, 0x00000059, 0x0000002c, 0x00000010, 0x00040047,
    0x0000005a, 0x0000002c, 0x00000004, 0x00040047, 0x000000ea, 0x0000002c, 0x00000010,
    0x00040047, 0x000000eb, 0x0000002c, 0x00000010, 0x00040047, 0x000000ec, 0x0000002c,
    0x00000004, 0x00040047, 0x000000ed, 0x0000002c, 0x00000004, 0x00040047, 0x000000ee,
    0x0000002c, 0x00000004, 0x00040047, 0x000000ef, 0x0000002c, 0x00000004, 0x00040015,
    0x00000002, 0x00000040, 0x00000000, 0x00040015, 0x00000007, 0x00000020, 0x00000000,
    0x0005002b, 0x00000002, 0x0000009b, 0x00000008, 0x00000000, 0x0005002b, 0x00000002,
    0x0000009e, 0x00000020, 0x00000000, 0x0004002b, 0x00000007, 0x000000bd, 0x00000002,
    0x00040017, 0x00000003, 0x00000002, 0x00000003, 0x00040020, 0x00000004, 0x00000001,
    0x00000003, 0x00040017, 0x00000008, 0x00000007, 0x00000004, 0x00040020, 0x00000009,
    0x00000001, 0x00000008, 0x00040020, 0x0000000f, 0x00000001, 0x00000007, 0x00050021,
    0x00000013, 0x00000008, 0x00000008, 0x00000007, 0x00040020, 0x00000018, 0x00000007,
    0x00000008, 0x00040020, 0x0000001a, 0x00000007, 0x00000007, 0x00020013, 0x0000003a,
    0x00040020, 0x0000003b, 0x00000005, 0x00000008, 0x00040020, 0x0000003c, 0x00000005,
    0x00000007, 0x00090021, 0x0000003d, 0x0000003a, 0x0000003b, 0x0000003b, 0x0000003c,
    0x0000003c, 0x0000003c, 0x0000003c, 0x00040020, 0x00000046, 0x00000007, 0x0000003b,
    0x00040020, 0x00000049, 0x00000007, 0x0000003c, 0x0004003b, 0x00000004, 0x00000005,
    0x00000001, 0x0004003b, 0x00000004, 0x00000006, 0x00000001, 0x0004003b, 0x00000009,
    0x0000000a, 0x00000001, 0x0004003b, 0x00000004, 0x0000000b, 0x00000001, 0x0004003b,
    0x00000004, 0x0000000c, 0x00000001, 0x0004003b, 0x00000004, 0x0000000d, 0x00000001,
    0x0004003b, 0x00000004, 0x0000000e, 0x00000001, 0x0004003b, 0x0000000f, 0x00000010,
    0x00000001, 0x0004003b, 0x0000000f, 0x00000011, 0x00000001, 0x0004003b, 0x0000000f,
    0x00000012, 0x00000001, 0x0003002e, 0x00000008, 0x00000037, 0x00050036, 0x00000008,
    0x00000014, 0x00000002, 0x00000013, 0x00030037, 0x00000008, 0x00000015, 0x00030037,
    0x00000007, 0x00000016, 0x000200f8, 0x00000017, 0x0004003b, 0x00000018, 0x00000019,
    0x00000007, 0x0004003b, 0x0000001a, 0x0000001b, 0x00000007, 0x0004003b, 0x0000001a,
    0x0000001c, 0x00000007, 0x0004003b, 0x0000001a, 0x0000001d, 0x00000007, 0x0004003b,
    0x00000018, 0x0000001e, 0x00000007, 0x0005003e, 0x00000019, 0x00000015, 0x00000002,
    0x00000010, 0x0005003e, 0x0000001b, 0x00000016, 0x00000002, 0x00000004, 0x0006003d,
    0x00000003, 0x0000001f, 0x00000005, 0x00000002, 0x00000020, 0x00050051, 0x00000002,
    0x00000020, 0x0000001f, 0x00000002, 0x0006003d, 0x00000003, 0x00000021, 0x00000006,
    0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000022, 0x00000021, 0x00000001,
    0x00050084, 0x00000002, 0x00000023, 0x00000020, 0x00000022, 0x0006003d, 0x00000003,
    0x00000024, 0x00000005, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000025,
    0x00000024, 0x00000001, 0x00050080, 0x00000002, 0x00000026, 0x00000023, 0x00000025,
    0x0006003d, 0x00000003, 0x00000027, 0x00000006, 0x00000002, 0x00000020, 0x00050051,
    0x00000002, 0x00000028, 0x00000027, 0x00000000, 0x00050084, 0x00000002, 0x00000029,
    0x00000026, 0x00000028, 0x0006003d, 0x00000003, 0x0000002a, 0x00000005, 0x00000002,
    0x00000020, 0x00050051, 0x00000002, 0x0000002b, 0x0000002a, 0x00000000, 0x00050080,
    0x00000002, 0x0000002c, 0x00000029, 0x0000002b, 0x00040071, 0x00000007, 0x0000002d,
    0x0000002c, 0x0005003e, 0x0000001c, 0x0000002d, 0x00000002, 0x00000004, 0x0006003d,
    0x00000003, 0x0000002e, 0x00000006, 0x00000002, 0x00000020, 0x00050051, 0x00000002,
    0x0000002f, 0x0000002e, 0x00000000, 0x0006003d, 0x00000003, 0x00000030, 0x00000006,
    0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000031, 0x00000030, 0x00000001,
    0x00050084, 0x00000002, 0x00000032, 0x0000002f, 0x00000031, 0x0006003d, 0x00000003,
    0x00000033, 0x00000006, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000034,
    0x00000033, 0x00000002, 0x00050084, 0x00000002, 0x00000035, 0x00000032, 0x00000034,
    0x00040071, 0x00000007, 0x00000036, 0x00000035, 0x0005003e, 0x0000001d, 0x00000036,
    0x00000002, 0x00000004, 0x0005003e, 0x0000001e, 0x00000037, 0x00000002, 0x00000010,
    0x0006003d, 0x00000008, 0x00000038, 0x0000000a, 0x00000002, 0x00000010, 0x0005003e,
    0x0000001e, 0x00000038, 0x00000002, 0x00000010, 0x0006003d, 0x00000008, 0x00000039,
    0x0000001e, 0x00000002, 0x00000010, 0x000200fe, 0x00000039, 0x00010038, 0x00050036,
    0x0000003a, 0x0000003e, 0x00000002, 0x0000003d, 0x00030037, 0x0000003b, 0x0000003f,
    0x00030037, 0x0000003b, 0x00000040, 0x00030037, 0x0000003c, 0x00000041, 0x00030037,
    0x0000003c, 0x00000042, 0x00030037, 0x0000003c, 0x00000043, 0x00030037, 0x0000003c,
    0x00000044, 0x000200f8, 0x00000045, 0x0004003b, 0x00000046, 0x00000047, 0x00000007,
    0x0004003b, 0x00000046, 0x00000048, 0x00000007, 0x0004003b, 0x00000049, 0x0000004a,
    0x00000007, 0x0004003b, 0x00000049, 0x0000004b, 0x00000007, 0x0004003b, 0x00000049,
    0x0000004c, 0x00000007, 0x0004003b, 0x00000049, 0x0000004d, 0x00000007, 0x0004003b,
    0x0000001a, 0x0000004e, 0x00000007, 0x0004003b, 0x0000001a, 0x0000004f, 0x00000007,
    0x0004003b, 0x00000018, 0x00000050, 0x00000007, 0x0004003b, 0x0000001a, 0x00000051,
    0x00000007, 0x0004003b, 0x0000001a, 0x00000052, 0x00000007, 0x0004003b, 0x0000001a,
    0x00000053, 0x00000007, 0x0004003b, 0x00000046, 0x00000054, 0x00000007, 0x0004003b,
    0x00000049, 0x00000055, 0x00000007, 0x0004003b, 0x0000001a, 0x00000056, 0x00000007,
    0x0004003b, 0x0000001a, 0x00000057, 0x00000007, 0x0004003b, 0x00000049, 0x00000058,
    0x00000007, 0x0004003b, 0x00000018, 0x00000059, 0x00000007, 0x0004003b, 0x0000001a,
    0x0000005a, 0x00000007, 0x0005003e, 0x00000047, 0x0000003f, 0x00000002, 0x00000008,
    0x0005003e, 0x00000048, 0x00000040, 0x00000002, 0x00000008, 0x0005003e, 0x0000004a,
    0x00000041, 0x00000002, 0x00000008, 0x0005003e, 0x0000004b, 0x00000042, 0x00000002,
    0x00000008, 0x0005003e, 0x0000004c, 0x00000043, 0x00000002, 0x00000008, 0x0005003e,
    0x0000004d, 0x00000044, 0x00000002, 0x00000008, 0x0006003d, 0x00000003, 0x0000005b,
    0x00000005, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x0000005c, 0x0000005b,
    0x00000002, 0x0006003d, 0x00000003, 0x0000005d, 0x00000006, 0x00000002, 0x00000020,
    0x00050051, 0x00000002, 0x0000005e, 0x0000005d, 0x00000001, 0x00050084, 0x00000002,
    0x0000005f, 0x0000005c, 0x0000005e, 0x0006003d, 0x00000003, 0x00000060, 0x00000005,
    0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000061, 0x00000060, 0x00000001,
    0x00050080, 0x00000002, 0x00000062, 0x0000005f, 0x00000061, 0x0006003d, 0x00000003,
    0x00000063, 0x00000006, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000064,
    0x00000063, 0x00000000, 0x00050084, 0x00000002, 0x00000065, 0x00000062, 0x00000064,
    0x0006003d, 0x00000003, 0x00000066, 0x00000005, 0x00000002, 0x00000020, 0x00050051,
    0x00000002, 0x00000067, 0x00000066, 0x00000000, 0x00050080, 0x00000002, 0x00000068,
    0x00000065, 0x00000067, 0x00040071, 0x00000007, 0x00000069, 0x00000068, 0x0005003e,
    0x0000004e, 0x00000069, 0x00000002, 0x00000004, 0x0006003d, 0x00000003, 0x0000006a,
    0x00000006, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x0000006b, 0x0000006a,
    0x00000000, 0x0006003d, 0x00000003, 0x0000006c, 0x00000006, 0x00000002, 0x00000020,
    0x00050051, 0x00000002, 0x0000006d, 0x0000006c, 0x00000001, 0x00050084, 0x00000002,
    0x0000006e, 0x0000006b, 0x0000006d, 0x0006003d, 0x00000003, 0x0000006f, 0x00000006,
    0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000070, 0x0000006f, 0x00000002,
    0x00050084, 0x00000002, 0x00000071, 0x0000006e, 0x00000070, 0x00040071, 0x00000007,
    0x00000072, 0x00000071, 0x0005003e, 0x0000004f, 0x00000072, 0x00000002, 0x00000004,
    0x0005003e, 0x00000050, 0x00000037, 0x00000002, 0x00000010, 0x0006003d, 0x00000003,
    0x00000073, 0x0000000b, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000074,
    0x00000073, 0x00000000, 0x0006003d, 0x00000003, 0x00000075, 0x0000000b, 0x00000002,
    0x00000020, 0x00050051, 0x00000002, 0x00000076, 0x00000075, 0x00000001, 0x00050084,
    0x00000002, 0x00000077, 0x00000074, 0x00000076, 0x0006003d, 0x00000003, 0x00000078,
    0x0000000b, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000079, 0x00000078,
    0x00000002, 0x00050084, 0x00000002, 0x0000007a, 0x00000077, 0x00000079, 0x00040071,
    0x00000007, 0x0000007b, 0x0000007a, 0x0005003e, 0x00000051, 0x0000007b, 0x00000002,
    0x00000004, 0x0006003d, 0x00000003, 0x0000007c, 0x0000000c, 0x00000002, 0x00000020,
    0x00050051, 0x00000002, 0x0000007d, 0x0000007c, 0x00000002, 0x0006003d, 0x00000003,
    0x0000007e, 0x0000000b, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x0000007f,
    0x0000007e, 0x00000001, 0x00050084, 0x00000002, 0x00000080, 0x0000007d, 0x0000007f,
    0x0006003d, 0x00000003, 0x00000081, 0x0000000c, 0x00000002, 0x00000020, 0x00050051,
    0x00000002, 0x00000082, 0x00000081, 0x00000001, 0x00050080, 0x00000002, 0x00000083,
    0x00000080, 0x00000082, 0x0006003d, 0x00000003, 0x00000084, 0x0000000b, 0x00000002,
    0x00000020, 0x00050051, 0x00000002, 0x00000085, 0x00000084, 0x00000000, 0x00050084,
    0x00000002, 0x00000086, 0x00000083, 0x00000085, 0x0006003d, 0x00000003, 0x00000087,
    0x0000000c, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000088, 0x00000087,
    0x00000000, 0x00050080, 0x00000002, 0x00000089, 0x00000086, 0x00000088, 0x00040071,
    0x00000007, 0x0000008a, 0x00000089, 0x0005003e, 0x00000052, 0x0000008a, 0x00000002,
    0x00000004, 0x0006003d, 0x00000003, 0x0000008b, 0x0000000d, 0x00000002, 0x00000020,
    0x00050051, 0x00000002, 0x0000008c, 0x0000008b, 0x00000002, 0x0006003d, 0x00000003,
    0x0000008d, 0x0000000e, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x0000008e,
    0x0000008d, 0x00000001, 0x00050084, 0x00000002, 0x0000008f, 0x0000008c, 0x0000008e,
    0x0006003d, 0x00000003, 0x00000090, 0x0000000d, 0x00000002, 0x00000020, 0x00050051,
    0x00000002, 0x00000091, 0x00000090, 0x00000001, 0x00050080, 0x00000002, 0x00000092,
    0x0000008f, 0x00000091, 0x0006003d, 0x00000003, 0x00000093, 0x0000000e, 0x00000002,
    0x00000020, 0x00050051, 0x00000002, 0x00000094, 0x00000093, 0x00000000, 0x00050084,
    0x00000002, 0x00000095, 0x00000092, 0x00000094, 0x0006003d, 0x00000003, 0x00000096,
    0x0000000d, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000097, 0x00000096,
    0x00000000, 0x00050080, 0x00000002, 0x00000098, 0x00000095, 0x00000097, 0x00040071,
    0x00000007, 0x00000099, 0x00000098, 0x0005003e, 0x00000053, 0x00000099, 0x00000002,
    0x00000004, 0x0006003d, 0x0000003b, 0x0000009a, 0x00000047, 0x00000002, 0x00000008,
    0x00050046, 0x0000003b, 0x0000009c, 0x0000009a, 0x0000009b, 0x0005003e, 0x00000054,
    0x0000009c, 0x00000002, 0x00000008, 0x0006003d, 0x0000003c, 0x0000009d, 0x0000004c,
    0x00000002, 0x00000008, 0x00050046, 0x0000003c, 0x0000009f, 0x0000009d, 0x0000009e,
    0x0005003e, 0x00000055, 0x0000009f, 0x00000002, 0x00000008, 0x0006003d, 0x0000003c,
    0x000000a0, 0x0000004b, 0x00000002, 0x00000008, 0x0006003d, 0x00000007, 0x000000a1,
    0x00000053, 0x00000002, 0x00000004, 0x00040071, 0x00000002, 0x000000a2, 0x000000a1,
    0x00050046, 0x0000003c, 0x000000a3, 0x000000a0, 0x000000a2, 0x0006003d, 0x00000007,
    0x000000a4, 0x000000a3, 0x00000002, 0x00000004, 0x0005003e, 0x00000056, 0x000000a4,
    0x00000002, 0x00000004, 0x0006003d, 0x0000003c, 0x000000a5, 0x0000004b, 0x00000002,
    0x00000008, 0x0006003d, 0x00000007, 0x000000a6, 0x00000051, 0x00000002, 0x00000004,
    0x0006003d, 0x00000007, 0x000000a7, 0x00000052, 0x00000002, 0x00000004, 0x00050080,
    0x00000007, 0x000000a8, 0x000000a6, 0x000000a7, 0x00040071, 0x00000002, 0x000000a9,
    0x000000a8, 0x00050046, 0x0000003c, 0x000000aa, 0x000000a5, 0x000000a9, 0x0006003d,
    0x00000007, 0x000000ab, 0x000000aa, 0x00000002, 0x00000004, 0x0005003e, 0x00000057,
    0x000000ab, 0x00000002, 0x00000004, 0x0006003d, 0x0000003c, 0x000000ac, 0x0000004d,
    0x00000002, 0x00000008, 0x00050046, 0x0000003c, 0x000000ad, 0x000000ac, 0x0000009e,
    0x0005003e, 0x00000058, 0x000000ad, 0x00000002, 0x00000008, 0x0006003d, 0x00000007,
    0x000000ae, 0x00000010, 0x00000002, 0x00000004, 0x0006003d, 0x0000003c, 0x000000af,
    0x00000058, 0x00000002, 0x00000008, 0x0006003d, 0x00000007, 0x000000b0, 0x00000052,
    0x00000002, 0x00000004, 0x00040071, 0x00000002, 0x000000b1, 0x000000b0, 0x00050046,
    0x0000003c, 0x000000b2, 0x000000af, 0x000000b1, 0x0005003e, 0x000000b2, 0x000000ae,
    0x00000002, 0x00000004, 0x0006003d, 0x00000007, 0x000000b3, 0x00000011, 0x00000002,
    0x00000004, 0x0006003d, 0x0000003c, 0x000000b4, 0x00000058, 0x00000002, 0x00000008,
    0x0006003d, 0x00000007, 0x000000b5, 0x00000051, 0x00000002, 0x00000004, 0x0006003d,
    0x00000007, 0x000000b6, 0x00000052, 0x00000002, 0x00000004, 0x00050080, 0x00000007,
    0x000000b7, 0x000000b5, 0x000000b6, 0x00040071, 0x00000002, 0x000000b8, 0x000000b7,
    0x00050046, 0x0000003c, 0x000000b9, 0x000000b4, 0x000000b8, 0x0005003e, 0x000000b9,
    0x000000b3, 0x00000002, 0x00000004, 0x0006003d, 0x00000007, 0x000000ba, 0x00000012,
    0x00000002, 0x00000004, 0x0006003d, 0x0000003c, 0x000000bb, 0x00000058, 0x00000002,
    0x00000008, 0x0006003d, 0x00000007, 0x000000bc, 0x00000051, 0x00000002, 0x00000004,
    0x00050084, 0x00000007, 0x000000be, 0x000000bd, 0x000000bc, 0x0006003d, 0x00000007,
    0x000000bf, 0x00000052, 0x00000002, 0x00000004, 0x00050080, 0x00000007, 0x000000c0,
    0x000000be, 0x000000bf, 0x00040071, 0x00000002, 0x000000c1, 0x000000c0, 0x00050046,
    0x0000003c, 0x000000c2, 0x000000bb, 0x000000c1, 0x0005003e, 0x000000c2, 0x000000ba,
    0x00000002, 0x00000004, 0x0006003d, 0x0000003b, 0x000000c3, 0x00000048, 0x00000002,
    0x00000008, 0x0006003d, 0x00000007, 0x000000c4, 0x00000052, 0x00000002, 0x00000004,
    0x00040071, 0x00000002, 0x000000c5, 0x000000c4, 0x00050046, 0x0000003b, 0x000000c6,
    0x000000c3, 0x000000c5, 0x0006003d, 0x00000008, 0x000000c7, 0x000000c6, 0x00000002,
    0x00000010, 0x0005003e, 0x00000059, 0x000000c7, 0x00000002, 0x00000010, 0x0006003d,
    0x0000003c, 0x000000c8, 0x0000004a, 0x00000002, 0x00000008, 0x0006003d, 0x00000007,
    0x000000c9, 0x00000052, 0x00000002, 0x00000004, 0x00040071, 0x00000002, 0x000000ca,
    0x000000c9, 0x00050046, 0x0000003c, 0x000000cb, 0x000000c8, 0x000000ca, 0x0006003d,
    0x00000007, 0x000000cc, 0x000000cb, 0x00000002, 0x00000004, 0x0005003e, 0x0000005a,
    0x000000cc, 0x00000002, 0x00000004, 0x0006003d, 0x00000008, 0x000000cd, 0x00000059,
    0x00000002, 0x00000010, 0x0006003d, 0x00000007, 0x000000ce, 0x0000005a, 0x00000002,
    0x00000004, 0x00060039, 0x00000008, 0x000000cf, 0x00000014, 0x000000cd, 0x000000ce,
    0x0006003d, 0x0000003b, 0x000000d0, 0x00000054, 0x00000002, 0x00000008, 0x0006003d,
    0x00000007, 0x000000d1, 0x00000052, 0x00000002, 0x00000004, 0x00040071, 0x00000002,
    0x000000d2, 0x000000d1, 0x00050046, 0x0000003b, 0x000000d3, 0x000000d0, 0x000000d2,
    0x0005003e, 0x000000d3, 0x000000cf, 0x00000002, 0x00000010, 0x0006003d, 0x0000003b,
    0x000000d4, 0x00000048, 0x00000002, 0x00000008, 0x0006003d, 0x00000007, 0x000000d5,
    0x00000051, 0x00000002, 0x00000004, 0x0006003d, 0x00000007, 0x000000d6, 0x00000052,
    0x00000002, 0x00000004, 0x00050080, 0x00000007, 0x000000d7, 0x000000d5, 0x000000d6,
    0x00040071, 0x00000002, 0x000000d8, 0x000000d7, 0x00050046, 0x0000003b, 0x000000d9,
    0x000000d4, 0x000000d8, 0x0006003d, 0x00000008, 0x000000da, 0x000000d9, 0x00000002,
    0x00000010, 0x0006003d, 0x0000003c, 0x000000db, 0x0000004a, 0x00000002, 0x00000008,
    0x0006003d, 0x00000007, 0x000000dc, 0x00000051, 0x00000002, 0x00000004, 0x0006003d,
    0x00000007, 0x000000dd, 0x00000052, 0x00000002, 0x00000004, 0x00050080, 0x00000007,
    0x000000de, 0x000000dc, 0x000000dd, 0x00040071, 0x00000002, 0x000000df, 0x000000de,
    0x00050046, 0x0000003c, 0x000000e0, 0x000000db, 0x000000df, 0x0006003d, 0x00000007,
    0x000000e1, 0x000000e0, 0x00000002, 0x00000004, 0x00060039, 0x00000008, 0x000000e2,
    0x00000014, 0x000000da, 0x000000e1, 0x0006003d, 0x0000003b, 0x000000e3, 0x00000054,
    0x00000002, 0x00000008, 0x0006003d, 0x00000007, 0x000000e4, 0x00000051, 0x00000002,
    0x00000004, 0x0006003d, 0x00000007, 0x000000e5, 0x00000052, 0x00000002, 0x00000004,
    0x00050080, 0x00000007, 0x000000e6, 0x000000e4, 0x000000e5, 0x00040071, 0x00000002,
    0x000000e7, 0x000000e6, 0x00050046, 0x0000003b, 0x000000e8, 0x000000e3, 0x000000e7,
    0x0005003e, 0x000000e8, 0x000000e2, 0x00000002, 0x00000010, 0x000100fd, 0x00010038,
    0x00050036, 0x0000003a, 0x000000e9, 0x00000002, 0x0000003d, 0x00030037, 0x0000003b,
    0x000000ea, 0x00030037, 0x0000003b, 0x000000eb, 0x00030037, 0x0000003c, 0x000000ec,
    0x00030037, 0x0000003c, 0x000000ed, 0x00030037, 0x0000003c, 0x000000ee, 0x00030037,
    0x0000003c, 0x000000ef, 0x000200f8, 0x000000f0, 0x000a0039, 0x0000003a, 0x000000f1,
    0x0000003e, 0x000000ea, 0x000000eb, 0x000000ec, 0x000000ed, 0x000000ee, 0x000000ef,
    0x000100fd, 0x00010038};

static uint32_t buffer0[] = {0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000};
static uint32_t buffer1[] = {0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000};
static uint32_t buffer2[] = {0x00000000, 0x00000000};
static uint32_t buffer3[] = {0x00000000, 0x00000000};
static uint32_t buffer4[] = {0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
    0x00000000, 0x00000000};
static uint32_t buffer5[] = {0xbab3aca5, 0xd6cfc8c1, 0xf2ebe4dd, 0x0e0700f9, 0x2a231c15, 0x463f3831, 0x625b544d,
    0x7e777069, 0x9a938c85, 0xb6afa8a1, 0xd2cbc4bd, 0xeee7e0d9, 0x0a03fcf5, 0x261f1811,
    0x423b342d, 0x5e575049, 0x7a736c65, 0x968f8881, 0xb2aba49d, 0xcec7c0b9, 0xeae3dcd5,
    0x06fff8f1, 0x221b140d, 0x3e373029, 0x5a534c45, 0x766f6861, 0x928b847d, 0xaea7a099,
    0xcac3bcb5, 0xe6dfd8d1, 0x02fbf4ed, 0x1e171009, 0xffffffff, 0xffffffff, 0xffffffff,
    0x8e878079, 0xaaa39c95, 0xc6bfb8b1, 0xe2dbd4cd, 0xfef7f0e9, 0x1a130c05, 0x362f2821,
    0x524b443d, 0x6e676059, 0x8a837c75, 0xa69f9891, 0xc2bbb4ad, 0xded7d0c9, 0xfaf3ece5,
    0x160f0801, 0x322b241d, 0x4e474039, 0x6a635c55, 0x867f7871, 0xa29b948d, 0xbeb7b0a9,
    0xdad3ccc5, 0xf6efe8e1, 0x120b04fd, 0x2e272019, 0x4a433c35, 0x665f5851, 0xa57b746d,
    0xc1bab3ac, 0xddd6cfc8, 0xf9f2ebe4, 0x150e0700};

static cl_int error;
#define CHECK(call)                                                     \
  if ((call), error != CL_SUCCESS) {                                    \
    printf("FAIL: error %d from %s\n", error, #call);                   \
    exit(1);                                                            \
  }

static cl_device_id find_device(const char* wanted) {
  cl_platform_id platforms[16];
  cl_uint platform_count = 0;
  clGetPlatformIDs(16, platforms, &platform_count);
  for (int any_type = wanted[0] != 0; any_type < 2; ++any_type) {
    for (cl_uint p = 0; p < platform_count && p < 16; ++p) {
      cl_device_id devices[16];
      cl_uint count = 0;
      clGetDeviceIDs(platforms[p], any_type ? CL_DEVICE_TYPE_ALL : CL_DEVICE_TYPE_GPU, 16, devices, &count);
      for (cl_uint d = 0; d < count && d < 16; ++d) {
        char platform[256] = "", name[256] = "";
        clGetPlatformInfo(platforms[p], CL_PLATFORM_NAME, sizeof platform - 1, platform, NULL);
        clGetDeviceInfo(devices[d], CL_DEVICE_NAME, sizeof name - 1, name, NULL);
        if (strstr(name, wanted) || strstr(platform, wanted)) {
          printf("Device: %s\n", name);
          fflush(stdout);
          return devices[d];
        }
      }
    }
  }
  puts("There is no such OpenCL device.");
  exit(2);
}

static void build(cl_program program, cl_device_id device) {
  static char log[1 << 16];
  if ((error = clBuildProgram(program, 1, &device, options, NULL, NULL)) != CL_SUCCESS) {
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log - 1, log, NULL);
    printf("FAIL: error %d from clBuildProgram\n%s\n", error, log);
    exit(error == CL_INVALID_BUILD_OPTIONS ? 2 : 1);
  }
}

int main(int argc, char** argv) {
  cl_device_id device = find_device(argc > 1 ? argv[1] : "");
  cl_context context;
  cl_program program;
  int failures = 0;
  CHECK(context = clCreateContext(NULL, 1, &device, NULL, NULL, &error));
  CHECK(program = clCreateProgramWithIL(context, module, sizeof module, &error));
  build(program, device);

  cl_command_queue queue;
  cl_kernel kernel;
  cl_mem buffers[6];
  CHECK(queue = clCreateCommandQueue(context, device, 0, &error));
  CHECK(kernel = clCreateKernel(program, "test0", &error));
  CHECK(buffers[0] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer0, buffer0, &error));
  CHECK(buffers[1] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer1, buffer1, &error));
  CHECK(buffers[2] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer2, buffer2, &error));
  CHECK(buffers[3] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer3, buffer3, &error));
  CHECK(buffers[4] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer4, buffer4, &error));
  CHECK(buffers[5] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer5, buffer5, &error));
  CHECK(error = clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffers[0]));
  CHECK(error = clSetKernelArg(kernel, 1, sizeof(cl_mem), &buffers[1]));
  CHECK(error = clSetKernelArg(kernel, 2, sizeof(cl_mem), &buffers[2]));
  CHECK(error = clSetKernelArg(kernel, 3, sizeof(cl_mem), &buffers[3]));
  CHECK(error = clSetKernelArg(kernel, 4, sizeof(cl_mem), &buffers[4]));
  CHECK(error = clSetKernelArg(kernel, 5, sizeof(cl_mem), &buffers[5]));

  const size_t offset[] = {0, 0, 0}, global[] = {1, 1, 1}, local[] = {1, 1, 1};
  CHECK(error = clEnqueueNDRangeKernel(queue, kernel, 2, offset, global, local, 0, NULL, NULL));
  CHECK(error = clFinish(queue));

  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}

// ; SPIR-V
// ; Version: 1.3
// ; Generator: Khronos LLVM/SPIR-V Translator; 14
// ; Bound: 242
// ; Schema: 0
//                OpCapability Addresses
//                OpCapability Linkage
//                OpCapability Kernel
//                OpCapability Int64
//                OpCapability GroupNonUniformBallot
//           %1 = OpExtInstImport "OpenCL.std"
//                OpMemoryModel Physical64 OpenCL
//                OpEntryPoint Kernel %233 "test0" %__spirv_BuiltInLocalInvocationId %__spirv_BuiltInWorkgroupSize %__spirv_BuiltInSubgroupLeMaskKHR %__spirv_BuiltInGlobalSize %__spirv_BuiltInGlobalInvocationId %__spirv_BuiltInWorkgroupId %__spirv_BuiltInNumWorkgroups %__spirv_BuiltInSubgroupId %__spirv_BuiltInSubgroupLocalInvocationId %__spirv_BuiltInSubgroupMaxSize
//                OpSource OpenCL_C 300000
//                OpName %__spirv_BuiltInLocalInvocationId "__spirv_BuiltInLocalInvocationId"
//                OpName %__spirv_BuiltInWorkgroupSize "__spirv_BuiltInWorkgroupSize"
//                OpName %__spirv_BuiltInSubgroupLeMaskKHR "__spirv_BuiltInSubgroupLeMaskKHR"
//                OpName %__spirv_BuiltInGlobalSize "__spirv_BuiltInGlobalSize"
//                OpName %__spirv_BuiltInGlobalInvocationId "__spirv_BuiltInGlobalInvocationId"
//                OpName %__spirv_BuiltInWorkgroupId "__spirv_BuiltInWorkgroupId"
//                OpName %__spirv_BuiltInNumWorkgroups "__spirv_BuiltInNumWorkgroups"
//                OpName %__spirv_BuiltInSubgroupId "__spirv_BuiltInSubgroupId"
//                OpName %__spirv_BuiltInSubgroupLocalInvocationId "__spirv_BuiltInSubgroupLocalInvocationId"
//                OpName %__spirv_BuiltInSubgroupMaxSize "__spirv_BuiltInSubgroupMaxSize"
//                OpName %test0_call "test0_call"
//                OpName %test0 "test0"
//                OpDecorate %__spirv_BuiltInLocalInvocationId LinkageAttributes "__spirv_BuiltInLocalInvocationId" Import
//                OpDecorate %__spirv_BuiltInLocalInvocationId Constant
//                OpDecorate %__spirv_BuiltInLocalInvocationId BuiltIn LocalInvocationId
//                OpDecorate %__spirv_BuiltInWorkgroupSize LinkageAttributes "__spirv_BuiltInWorkgroupSize" Import
//                OpDecorate %__spirv_BuiltInWorkgroupSize Constant
//                OpDecorate %__spirv_BuiltInWorkgroupSize BuiltIn WorkgroupSize
//                OpDecorate %__spirv_BuiltInSubgroupLeMaskKHR LinkageAttributes "__spirv_BuiltInSubgroupLeMaskKHR" Import
//                OpDecorate %__spirv_BuiltInSubgroupLeMaskKHR Constant
//                OpDecorate %__spirv_BuiltInSubgroupLeMaskKHR BuiltIn SubgroupLeMask
//                OpDecorate %__spirv_BuiltInGlobalSize LinkageAttributes "__spirv_BuiltInGlobalSize" Import
//                OpDecorate %__spirv_BuiltInGlobalSize Constant
//                OpDecorate %__spirv_BuiltInGlobalSize BuiltIn GlobalSize
//                OpDecorate %__spirv_BuiltInGlobalInvocationId LinkageAttributes "__spirv_BuiltInGlobalInvocationId" Import
//                OpDecorate %__spirv_BuiltInGlobalInvocationId Constant
//                OpDecorate %__spirv_BuiltInGlobalInvocationId BuiltIn GlobalInvocationId
//                OpDecorate %__spirv_BuiltInWorkgroupId LinkageAttributes "__spirv_BuiltInWorkgroupId" Import
//                OpDecorate %__spirv_BuiltInWorkgroupId Constant
//                OpDecorate %__spirv_BuiltInWorkgroupId BuiltIn WorkgroupId
//                OpDecorate %__spirv_BuiltInNumWorkgroups LinkageAttributes "__spirv_BuiltInNumWorkgroups" Import
//                OpDecorate %__spirv_BuiltInNumWorkgroups Constant
//                OpDecorate %__spirv_BuiltInNumWorkgroups BuiltIn NumWorkgroups
//                OpDecorate %__spirv_BuiltInSubgroupId LinkageAttributes "__spirv_BuiltInSubgroupId" Import
//                OpDecorate %__spirv_BuiltInSubgroupId Constant
//                OpDecorate %__spirv_BuiltInSubgroupId BuiltIn SubgroupId
//                OpDecorate %__spirv_BuiltInSubgroupLocalInvocationId LinkageAttributes "__spirv_BuiltInSubgroupLocalInvocationId" Import
//                OpDecorate %__spirv_BuiltInSubgroupLocalInvocationId Constant
//                OpDecorate %__spirv_BuiltInSubgroupLocalInvocationId BuiltIn SubgroupLocalInvocationId
//                OpDecorate %__spirv_BuiltInSubgroupMaxSize LinkageAttributes "__spirv_BuiltInSubgroupMaxSize" Import
//                OpDecorate %__spirv_BuiltInSubgroupMaxSize Constant
//                OpDecorate %__spirv_BuiltInSubgroupMaxSize BuiltIn SubgroupMaxSize
//                OpDecorate %test0_call LinkageAttributes "test0_call" Export
//                OpDecorate %25 Alignment 16
//                OpDecorate %27 Alignment 4
//                OpDecorate %28 Alignment 4
//                OpDecorate %29 Alignment 4
//                OpDecorate %30 Alignment 16
//                OpDecorate %test0 LinkageAttributes "test0" Export
//                OpDecorate %63 Alignment 16
//                OpDecorate %64 Alignment 16
//                OpDecorate %65 Alignment 4
//                OpDecorate %66 Alignment 4
//                OpDecorate %67 Alignment 4
//                OpDecorate %68 Alignment 4
//                OpDecorate %71 Alignment 8
//                OpDecorate %72 Alignment 8
//                OpDecorate %74 Alignment 8
//                OpDecorate %75 Alignment 8
//                OpDecorate %76 Alignment 8
//                OpDecorate %77 Alignment 8
//                OpDecorate %78 Alignment 4
//                OpDecorate %79 Alignment 4
//                OpDecorate %80 Alignment 16
//                OpDecorate %81 Alignment 4
//                OpDecorate %82 Alignment 4
//                OpDecorate %83 Alignment 4
//                OpDecorate %84 Alignment 8
//                OpDecorate %85 Alignment 8
//                OpDecorate %86 Alignment 4
//                OpDecorate %87 Alignment 4
//                OpDecorate %88 Alignment 8
//                OpDecorate %89 Alignment 16
//                OpDecorate %90 Alignment 4
//                OpDecorate %234 Alignment 16
//                OpDecorate %235 Alignment 16
//                OpDecorate %236 Alignment 4
//                OpDecorate %237 Alignment 4
//                OpDecorate %238 Alignment 4
//                OpDecorate %239 Alignment 4
//       %ulong = OpTypeInt 64 0
//        %uint = OpTypeInt 32 0
//     %ulong_8 = OpConstant %ulong 8
//    %ulong_32 = OpConstant %ulong 32
//      %uint_2 = OpConstant %uint 2
//     %v3ulong = OpTypeVector %ulong 3
// %_ptr_Input_v3ulong = OpTypePointer Input %v3ulong
//      %v4uint = OpTypeVector %uint 4
// %_ptr_Input_v4uint = OpTypePointer Input %v4uint
// %_ptr_Input_uint = OpTypePointer Input %uint
//          %19 = OpTypeFunction %v4uint %v4uint %uint
// %_ptr_Function_v4uint = OpTypePointer Function %v4uint
// %_ptr_Function_uint = OpTypePointer Function %uint
//        %void = OpTypeVoid
// %_ptr_CrossWorkgroup_v4uint = OpTypePointer CrossWorkgroup %v4uint
// %_ptr_CrossWorkgroup_uint = OpTypePointer CrossWorkgroup %uint
//          %61 = OpTypeFunction %void %_ptr_CrossWorkgroup_v4uint %_ptr_CrossWorkgroup_v4uint %_ptr_CrossWorkgroup_uint %_ptr_CrossWorkgroup_uint %_ptr_CrossWorkgroup_uint %_ptr_CrossWorkgroup_uint
// %_ptr_Function__ptr_CrossWorkgroup_v4uint = OpTypePointer Function %_ptr_CrossWorkgroup_v4uint
// %_ptr_Function__ptr_CrossWorkgroup_uint = OpTypePointer Function %_ptr_CrossWorkgroup_uint
// %__spirv_BuiltInLocalInvocationId = OpVariable %_ptr_Input_v3ulong Input
// %__spirv_BuiltInWorkgroupSize = OpVariable %_ptr_Input_v3ulong Input
// %__spirv_BuiltInSubgroupLeMaskKHR = OpVariable %_ptr_Input_v4uint Input
// %__spirv_BuiltInGlobalSize = OpVariable %_ptr_Input_v3ulong Input
// %__spirv_BuiltInGlobalInvocationId = OpVariable %_ptr_Input_v3ulong Input
// %__spirv_BuiltInWorkgroupId = OpVariable %_ptr_Input_v3ulong Input
// %__spirv_BuiltInNumWorkgroups = OpVariable %_ptr_Input_v3ulong Input
// %__spirv_BuiltInSubgroupId = OpVariable %_ptr_Input_uint Input
// %__spirv_BuiltInSubgroupLocalInvocationId = OpVariable %_ptr_Input_uint Input
// %__spirv_BuiltInSubgroupMaxSize = OpVariable %_ptr_Input_uint Input
//          %55 = OpConstantNull %v4uint
//  %test0_call = OpFunction %v4uint DontInline %19
//          %21 = OpFunctionParameter %v4uint
//          %22 = OpFunctionParameter %uint
//          %23 = OpLabel
//          %25 = OpVariable %_ptr_Function_v4uint Function
//          %27 = OpVariable %_ptr_Function_uint Function
//          %28 = OpVariable %_ptr_Function_uint Function
//          %29 = OpVariable %_ptr_Function_uint Function
//          %30 = OpVariable %_ptr_Function_v4uint Function
//                OpStore %25 %21 Aligned 16
//                OpStore %27 %22 Aligned 4
//          %31 = OpLoad %v3ulong %__spirv_BuiltInLocalInvocationId Aligned 32
//          %32 = OpCompositeExtract %ulong %31 2
//          %33 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupSize Aligned 32
//          %34 = OpCompositeExtract %ulong %33 1
//          %35 = OpIMul %ulong %32 %34
//          %36 = OpLoad %v3ulong %__spirv_BuiltInLocalInvocationId Aligned 32
//          %37 = OpCompositeExtract %ulong %36 1
//          %38 = OpIAdd %ulong %35 %37
//          %39 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupSize Aligned 32
//          %40 = OpCompositeExtract %ulong %39 0
//          %41 = OpIMul %ulong %38 %40
//          %42 = OpLoad %v3ulong %__spirv_BuiltInLocalInvocationId Aligned 32
//          %43 = OpCompositeExtract %ulong %42 0
//          %44 = OpIAdd %ulong %41 %43
//          %45 = OpUConvert %uint %44
//                OpStore %28 %45 Aligned 4
//          %46 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupSize Aligned 32
//          %47 = OpCompositeExtract %ulong %46 0
//          %48 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupSize Aligned 32
//          %49 = OpCompositeExtract %ulong %48 1
//          %50 = OpIMul %ulong %47 %49
//          %51 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupSize Aligned 32
//          %52 = OpCompositeExtract %ulong %51 2
//          %53 = OpIMul %ulong %50 %52
//          %54 = OpUConvert %uint %53
//                OpStore %29 %54 Aligned 4
//                OpStore %30 %55 Aligned 16
//          %56 = OpLoad %v4uint %__spirv_BuiltInSubgroupLeMaskKHR Aligned 16
//                OpStore %30 %56 Aligned 16
//          %57 = OpLoad %v4uint %30 Aligned 16
//                OpReturnValue %57
//                OpFunctionEnd
//       %test0 = OpFunction %void DontInline %61
//          %63 = OpFunctionParameter %_ptr_CrossWorkgroup_v4uint
//          %64 = OpFunctionParameter %_ptr_CrossWorkgroup_v4uint
//          %65 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %66 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %67 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %68 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %69 = OpLabel
//          %71 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_v4uint Function
//          %72 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_v4uint Function
//          %74 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %75 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %76 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %77 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %78 = OpVariable %_ptr_Function_uint Function
//          %79 = OpVariable %_ptr_Function_uint Function
//          %80 = OpVariable %_ptr_Function_v4uint Function
//          %81 = OpVariable %_ptr_Function_uint Function
//          %82 = OpVariable %_ptr_Function_uint Function
//          %83 = OpVariable %_ptr_Function_uint Function
//          %84 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_v4uint Function
//          %85 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %86 = OpVariable %_ptr_Function_uint Function
//          %87 = OpVariable %_ptr_Function_uint Function
//          %88 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %89 = OpVariable %_ptr_Function_v4uint Function
//          %90 = OpVariable %_ptr_Function_uint Function
//                OpStore %71 %63 Aligned 8
//                OpStore %72 %64 Aligned 8
//                OpStore %74 %65 Aligned 8
//                OpStore %75 %66 Aligned 8
//                OpStore %76 %67 Aligned 8
//                OpStore %77 %68 Aligned 8
//          %91 = OpLoad %v3ulong %__spirv_BuiltInLocalInvocationId Aligned 32
//          %92 = OpCompositeExtract %ulong %91 2
//          %93 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupSize Aligned 32
//          %94 = OpCompositeExtract %ulong %93 1
//          %95 = OpIMul %ulong %92 %94
//          %96 = OpLoad %v3ulong %__spirv_BuiltInLocalInvocationId Aligned 32
//          %97 = OpCompositeExtract %ulong %96 1
//          %98 = OpIAdd %ulong %95 %97
//          %99 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupSize Aligned 32
//         %100 = OpCompositeExtract %ulong %99 0
//         %101 = OpIMul %ulong %98 %100
//         %102 = OpLoad %v3ulong %__spirv_BuiltInLocalInvocationId Aligned 32
//         %103 = OpCompositeExtract %ulong %102 0
//         %104 = OpIAdd %ulong %101 %103
//         %105 = OpUConvert %uint %104
//                OpStore %78 %105 Aligned 4
//         %106 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupSize Aligned 32
//         %107 = OpCompositeExtract %ulong %106 0
//         %108 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupSize Aligned 32
//         %109 = OpCompositeExtract %ulong %108 1
//         %110 = OpIMul %ulong %107 %109
//         %111 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupSize Aligned 32
//         %112 = OpCompositeExtract %ulong %111 2
//         %113 = OpIMul %ulong %110 %112
//         %114 = OpUConvert %uint %113
//                OpStore %79 %114 Aligned 4
//                OpStore %80 %55 Aligned 16
//         %115 = OpLoad %v3ulong %__spirv_BuiltInGlobalSize Aligned 32
//         %116 = OpCompositeExtract %ulong %115 0
//         %117 = OpLoad %v3ulong %__spirv_BuiltInGlobalSize Aligned 32
//         %118 = OpCompositeExtract %ulong %117 1
//         %119 = OpIMul %ulong %116 %118
//         %120 = OpLoad %v3ulong %__spirv_BuiltInGlobalSize Aligned 32
//         %121 = OpCompositeExtract %ulong %120 2
//         %122 = OpIMul %ulong %119 %121
//         %123 = OpUConvert %uint %122
//                OpStore %81 %123 Aligned 4
//         %124 = OpLoad %v3ulong %__spirv_BuiltInGlobalInvocationId Aligned 32
//         %125 = OpCompositeExtract %ulong %124 2
//         %126 = OpLoad %v3ulong %__spirv_BuiltInGlobalSize Aligned 32
//         %127 = OpCompositeExtract %ulong %126 1
//         %128 = OpIMul %ulong %125 %127
//         %129 = OpLoad %v3ulong %__spirv_BuiltInGlobalInvocationId Aligned 32
//         %130 = OpCompositeExtract %ulong %129 1
//         %131 = OpIAdd %ulong %128 %130
//         %132 = OpLoad %v3ulong %__spirv_BuiltInGlobalSize Aligned 32
//         %133 = OpCompositeExtract %ulong %132 0
//         %134 = OpIMul %ulong %131 %133
//         %135 = OpLoad %v3ulong %__spirv_BuiltInGlobalInvocationId Aligned 32
//         %136 = OpCompositeExtract %ulong %135 0
//         %137 = OpIAdd %ulong %134 %136
//         %138 = OpUConvert %uint %137
//                OpStore %82 %138 Aligned 4
//         %139 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupId Aligned 32
//         %140 = OpCompositeExtract %ulong %139 2
//         %141 = OpLoad %v3ulong %__spirv_BuiltInNumWorkgroups Aligned 32
//         %142 = OpCompositeExtract %ulong %141 1
//         %143 = OpIMul %ulong %140 %142
//         %144 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupId Aligned 32
//         %145 = OpCompositeExtract %ulong %144 1
//         %146 = OpIAdd %ulong %143 %145
//         %147 = OpLoad %v3ulong %__spirv_BuiltInNumWorkgroups Aligned 32
//         %148 = OpCompositeExtract %ulong %147 0
//         %149 = OpIMul %ulong %146 %148
//         %150 = OpLoad %v3ulong %__spirv_BuiltInWorkgroupId Aligned 32
//         %151 = OpCompositeExtract %ulong %150 0
//         %152 = OpIAdd %ulong %149 %151
//         %153 = OpUConvert %uint %152
//                OpStore %83 %153 Aligned 4
//         %154 = OpLoad %_ptr_CrossWorkgroup_v4uint %71 Aligned 8
//         %156 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_v4uint %154 %ulong_8
//                OpStore %84 %156 Aligned 8
//         %157 = OpLoad %_ptr_CrossWorkgroup_uint %76 Aligned 8
//         %159 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %157 %ulong_32
//                OpStore %85 %159 Aligned 8
//         %160 = OpLoad %_ptr_CrossWorkgroup_uint %75 Aligned 8
//         %161 = OpLoad %uint %83 Aligned 4
//         %162 = OpUConvert %ulong %161
//         %163 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %160 %162
//         %164 = OpLoad %uint %163 Aligned 4
//                OpStore %86 %164 Aligned 4
//         %165 = OpLoad %_ptr_CrossWorkgroup_uint %75 Aligned 8
//         %166 = OpLoad %uint %81 Aligned 4
//         %167 = OpLoad %uint %82 Aligned 4
//         %168 = OpIAdd %uint %166 %167
//         %169 = OpUConvert %ulong %168
//         %170 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %165 %169
//         %171 = OpLoad %uint %170 Aligned 4
//                OpStore %87 %171 Aligned 4
//         %172 = OpLoad %_ptr_CrossWorkgroup_uint %77 Aligned 8
//         %173 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %172 %ulong_32
//                OpStore %88 %173 Aligned 8
//         %174 = OpLoad %uint %__spirv_BuiltInSubgroupId Aligned 4
//         %175 = OpLoad %_ptr_CrossWorkgroup_uint %88 Aligned 8
//         %176 = OpLoad %uint %82 Aligned 4
//         %177 = OpUConvert %ulong %176
//         %178 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %175 %177
//                OpStore %178 %174 Aligned 4
//         %179 = OpLoad %uint %__spirv_BuiltInSubgroupLocalInvocationId Aligned 4
//         %180 = OpLoad %_ptr_CrossWorkgroup_uint %88 Aligned 8
//         %181 = OpLoad %uint %81 Aligned 4
//         %182 = OpLoad %uint %82 Aligned 4
//         %183 = OpIAdd %uint %181 %182
//         %184 = OpUConvert %ulong %183
//         %185 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %180 %184
//                OpStore %185 %179 Aligned 4
//         %186 = OpLoad %uint %__spirv_BuiltInSubgroupMaxSize Aligned 4
//         %187 = OpLoad %_ptr_CrossWorkgroup_uint %88 Aligned 8
//         %188 = OpLoad %uint %81 Aligned 4
//         %190 = OpIMul %uint %uint_2 %188
//         %191 = OpLoad %uint %82 Aligned 4
//         %192 = OpIAdd %uint %190 %191
//         %193 = OpUConvert %ulong %192
//         %194 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %187 %193
//                OpStore %194 %186 Aligned 4
//         %195 = OpLoad %_ptr_CrossWorkgroup_v4uint %72 Aligned 8
//         %196 = OpLoad %uint %82 Aligned 4
//         %197 = OpUConvert %ulong %196
//         %198 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_v4uint %195 %197
//         %199 = OpLoad %v4uint %198 Aligned 16
//                OpStore %89 %199 Aligned 16
//         %200 = OpLoad %_ptr_CrossWorkgroup_uint %74 Aligned 8
//         %201 = OpLoad %uint %82 Aligned 4
//         %202 = OpUConvert %ulong %201
//         %203 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %200 %202
//         %204 = OpLoad %uint %203 Aligned 4
//                OpStore %90 %204 Aligned 4
//         %205 = OpLoad %v4uint %89 Aligned 16
//         %206 = OpLoad %uint %90 Aligned 4
//         %207 = OpFunctionCall %v4uint %test0_call %205 %206
//         %208 = OpLoad %_ptr_CrossWorkgroup_v4uint %84 Aligned 8
//         %209 = OpLoad %uint %82 Aligned 4
//         %210 = OpUConvert %ulong %209
//         %211 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_v4uint %208 %210
//                OpStore %211 %207 Aligned 16
//         %212 = OpLoad %_ptr_CrossWorkgroup_v4uint %72 Aligned 8
//         %213 = OpLoad %uint %81 Aligned 4
//         %214 = OpLoad %uint %82 Aligned 4
//         %215 = OpIAdd %uint %213 %214
//         %216 = OpUConvert %ulong %215
//         %217 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_v4uint %212 %216
//         %218 = OpLoad %v4uint %217 Aligned 16
//         %219 = OpLoad %_ptr_CrossWorkgroup_uint %74 Aligned 8
//         %220 = OpLoad %uint %81 Aligned 4
//         %221 = OpLoad %uint %82 Aligned 4
//         %222 = OpIAdd %uint %220 %221
//         %223 = OpUConvert %ulong %222
//         %224 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %219 %223
//         %225 = OpLoad %uint %224 Aligned 4
//         %226 = OpFunctionCall %v4uint %test0_call %218 %225
//         %227 = OpLoad %_ptr_CrossWorkgroup_v4uint %84 Aligned 8
//         %228 = OpLoad %uint %81 Aligned 4
//         %229 = OpLoad %uint %82 Aligned 4
//         %230 = OpIAdd %uint %228 %229
//         %231 = OpUConvert %ulong %230
//         %232 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_v4uint %227 %231
//                OpStore %232 %226 Aligned 16
//                OpReturn
//                OpFunctionEnd
//         %233 = OpFunction %void DontInline %61
//         %234 = OpFunctionParameter %_ptr_CrossWorkgroup_v4uint
//         %235 = OpFunctionParameter %_ptr_CrossWorkgroup_v4uint
//         %236 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//         %237 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//         %238 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//         %239 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//         %240 = OpLabel
//         %241 = OpFunctionCall %void %test0 %234 %235 %236 %237 %238 %239
//                OpReturn
//                OpFunctionEnd
