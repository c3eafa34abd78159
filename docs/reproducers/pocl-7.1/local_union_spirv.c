// case        union_read/union/shortx4_intint.local, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-Intel(R) Xeon(R) Processor @ 2.60GHz
// fail        wrong result
// expression  out6
// where       lane 0 of work-item 0, in groups of 4
// in1         2147483647 (0x7fffffff)
// in2         65536 (0x00010000)
// in7         -128 (0xffffff80)
// in12        -1 (0xffff)
// expected    1 (0x0001)
// actual      0 (0x0000)
// differ      3 of 8 lanes
// rule        A member of a union reads the bytes that were stored through another. [reinterpreting-types-using-unions]
// work-items  fails with 4 in groups of 4, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_byte_addressable_store
// module      made by Debian clang version 15.0.6; its text is at the end of this file
//
// Build it with `cc local_union_spirv.c -lOpenCL`. It runs on the first device whose name or platform holds its argument, or without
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
    "#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable\n"
    "\n"
    "// union_read/union/shortx4_intint.local\n"
    "typedef struct { int m0; int m1; } k3a718e7fba70731a_s0;\n"
    "typedef union { short m0[4]; k3a718e7fba70731a_s0 m1; } k3a718e7fba70731a_s1;\n"
    "kernel void k3a718e7fba70731a(global const int* in1, global const int* in2, global uchar* fenced_out3, global uchar* fenced_out6, global const int* in7, global const short* in12) {\n"
    "  global short *const out3 = (global short *)(fenced_out3 + 128);\n"
    "  global short *const out6 = (global short *)(fenced_out6 + 128);\n"
    "  local k3a718e7fba70731a_s1 tile0[64];\n"
    "  const size_t id = get_global_id(0);\n"
    "  const size_t lid = get_local_id(0);\n"
    "  tile0[lid].m1.m0 = in1[id];\n"
    "  tile0[lid].m1.m1 = in2[id];\n"
    "  out3[id] = in12[id];\n"
    "  out6[id] = tile0[lid].m0[3];\n"
    "  tile0[lid].m1.m0 = in7[id];\n"
    "}\n";
static const char* options = "-cl-std=CL3.0";

// The driver gets this, and not the source that it was made from.
static uint32_t module[] = {0x07230203, 0x00010000, 0x0006000e, 0x00000071, 0x00000000, 0x00020011, 0x00000004,
    0x00020011, 0x00000005, 0x00020011, 0x00000006, 0x00020011, 0x0000000b, 0x00020011,
    0x00000016, 0x00020011, 0x00000027, 0x0005000b, 0x00000001, 0x6e65704f, 0x732e4c43,
    0x00006474, 0x0003000e, 0x00000002, 0x00000002, 0x000a000f, 0x00000006, 0x00000068,
    0x3761336b, 0x37653831, 0x37616266, 0x31333730, 0x00000061, 0x0000000c, 0x0000000d,
    0x00030003, 0x00000003, 0x000493e0, 0x00090005, 0x00000004, 0x6f696e75, 0x336b2e6e,
    0x38313761, 0x62663765, 0x37303761, 0x5f613133, 0x00003173, 0x00090005, 0x00000005,
    0x75727473, 0x6b2e7463, 0x31376133, 0x66376538, 0x30376162, 0x61313337, 0x0030735f,
    0x00080005, 0x00000009, 0x3761336b, 0x37653831, 0x37616266, 0x31333730, 0x69742e61,
    0x0030656c, 0x000b0005, 0x0000000c, 0x70735f5f, 0x5f767269, 0x6c697542, 0x476e4974,
    0x61626f6c, 0x766e496c, 0x7461636f, 0x496e6f69, 0x00000064, 0x000b0005, 0x0000000d,
    0x70735f5f, 0x5f767269, 0x6c697542, 0x4c6e4974, 0x6c61636f, 0x6f766e49, 0x69746163,
    0x64496e6f, 0x00000000, 0x00070005, 0x00000015, 0x3761336b, 0x37653831, 0x37616266,
    0x31333730, 0x00000061, 0x00040047, 0x00000009, 0x0000002c, 0x00000004, 0x000d0047,
    0x0000000c, 0x00000029, 0x70735f5f, 0x5f767269, 0x6c697542, 0x476e4974, 0x61626f6c,
    0x766e496c, 0x7461636f, 0x496e6f69, 0x00000064, 0x00000001, 0x00030047, 0x0000000c,
    0x00000016, 0x00040047, 0x0000000c, 0x0000000b, 0x0000001c, 0x000d0047, 0x0000000d,
    0x00000029, 0x70735f5f, 0x5f767269, 0x6c697542, 0x4c6e4974, 0x6c61636f, 0x6f766e49,
    0x69746163, 0x64496e6f, 0x00000000, 0x00000001, 0x00030047, 0x0000000d, 0x00000016,
    0x00040047, 0x0000000d, 0x0000000b, 0x0000001b, 0x00090047, 0x00000015, 0x00000029,
    0x3761336b, 0x37653831, 0x37616266, 0x31333730, 0x00000061, 0x00000000, 0x00040047,
    0x00000016, 0x0000002c, 0x00000004, 0x00040047, 0x00000017, 0x0000002c, 0x00000004,
    0x00040047, 0x00000018, 0x0000002c, 0x00000001, 0x00040047, 0x00000019, 0x0000002c,
    0x00000001, 0x00040047, 0x0000001a, 0x0000002c, 0x00000004, 0x00040047, 0x0000001b,
    0x0000002c, 0x00000002, 0x00040047, 0x0000001e, 0x0000002c, 0x00000008, 0x00040047,
    0x0000001f, 0x0000002c, 0x00000008, 0x00040047, 0x00000021, 0x0000002c, 0x00000008,
    0x00040047, 0x00000022, 0x0000002c, 0x00000008, 0x00040047, 0x00000023, 0x0000002c,
    0x00000008, 0x00040047, 0x00000025, 0x0000002c, 0x00000008, 0x00040047, 0x00000026,
    0x0000002c, 0x00000008, 0x00040047, 0x00000027, 0x0000002c, 0x00000008, 0x00040047,
    0x00000029, 0x0000002c, 0x00000008, 0x00040047, 0x0000002a, 0x0000002c, 0x00000008,
    0x00040047, 0x00000069, 0x0000002c, 0x00000004, 0x00040047, 0x0000006a, 0x0000002c,
    0x00000004, 0x00040047, 0x0000006b, 0x0000002c, 0x00000001, 0x00040047, 0x0000006c,
    0x0000002c, 0x00000001, 0x00040047, 0x0000006d, 0x0000002c, 0x00000004, 0x00040047,
    0x0000006e, 0x0000002c, 0x00000002, 0x00040015, 0x00000002, 0x00000040, 0x00000000,
    0x00040015, 0x00000006, 0x00000020, 0x00000000, 0x00040015, 0x00000010, 0x00000008,
    0x00000000, 0x00040015, 0x00000012, 0x00000010, 0x00000000, 0x0005002b, 0x00000002,
    0x00000003, 0x00000040, 0x00000000, 0x0005002b, 0x00000002, 0x0000002c, 0x00000080,
    0x00000000, 0x0005002b, 0x00000002, 0x0000003b, 0x00000000, 0x00000000, 0x0004002b,
    0x00000006, 0x00000040, 0x00000000, 0x0004002b, 0x00000006, 0x0000004a, 0x00000001,
    0x0005002b, 0x00000002, 0x00000055, 0x00000004, 0x00000000, 0x0005002b, 0x00000002,
    0x00000059, 0x00000003, 0x00000000, 0x0004001e, 0x00000005, 0x00000006, 0x00000006,
    0x0003001e, 0x00000004, 0x00000005, 0x0004001c, 0x00000007, 0x00000004, 0x00000003,
    0x00040020, 0x00000008, 0x00000004, 0x00000007, 0x00040017, 0x0000000a, 0x00000002,
    0x00000003, 0x00040020, 0x0000000b, 0x00000001, 0x0000000a, 0x00020013, 0x0000000e,
    0x00040020, 0x0000000f, 0x00000005, 0x00000006, 0x00040020, 0x00000011, 0x00000005,
    0x00000010, 0x00040020, 0x00000013, 0x00000005, 0x00000012, 0x00090021, 0x00000014,
    0x0000000e, 0x0000000f, 0x0000000f, 0x00000011, 0x00000011, 0x0000000f, 0x00000013,
    0x00040020, 0x0000001d, 0x00000007, 0x0000000f, 0x00040020, 0x00000020, 0x00000007,
    0x00000011, 0x00040020, 0x00000024, 0x00000007, 0x00000013, 0x00040020, 0x00000028,
    0x00000007, 0x00000002, 0x00040020, 0x0000003c, 0x00000004, 0x00000004, 0x00040020,
    0x0000003e, 0x00000004, 0x00000005, 0x00040020, 0x00000041, 0x00000004, 0x00000006,
    0x0004001c, 0x00000056, 0x00000012, 0x00000055, 0x00040020, 0x00000057, 0x00000004,
    0x00000056, 0x00040020, 0x0000005a, 0x00000004, 0x00000012, 0x0004003b, 0x00000008,
    0x00000009, 0x00000004, 0x0004003b, 0x0000000b, 0x0000000c, 0x00000001, 0x0004003b,
    0x0000000b, 0x0000000d, 0x00000001, 0x00050036, 0x0000000e, 0x00000015, 0x00000002,
    0x00000014, 0x00030037, 0x0000000f, 0x00000016, 0x00030037, 0x0000000f, 0x00000017,
    0x00030037, 0x00000011, 0x00000018, 0x00030037, 0x00000011, 0x00000019, 0x00030037,
    0x0000000f, 0x0000001a, 0x00030037, 0x00000013, 0x0000001b, 0x000200f8, 0x0000001c,
    0x0004003b, 0x0000001d, 0x0000001e, 0x00000007, 0x0004003b, 0x0000001d, 0x0000001f,
    0x00000007, 0x0004003b, 0x00000020, 0x00000021, 0x00000007, 0x0004003b, 0x00000020,
    0x00000022, 0x00000007, 0x0004003b, 0x0000001d, 0x00000023, 0x00000007, 0x0004003b,
    0x00000024, 0x00000025, 0x00000007, 0x0004003b, 0x00000024, 0x00000026, 0x00000007,
    0x0004003b, 0x00000024, 0x00000027, 0x00000007, 0x0004003b, 0x00000028, 0x00000029,
    0x00000007, 0x0004003b, 0x00000028, 0x0000002a, 0x00000007, 0x0005003e, 0x0000001e,
    0x00000016, 0x00000002, 0x00000008, 0x0005003e, 0x0000001f, 0x00000017, 0x00000002,
    0x00000008, 0x0005003e, 0x00000021, 0x00000018, 0x00000002, 0x00000008, 0x0005003e,
    0x00000022, 0x00000019, 0x00000002, 0x00000008, 0x0005003e, 0x00000023, 0x0000001a,
    0x00000002, 0x00000008, 0x0005003e, 0x00000025, 0x0000001b, 0x00000002, 0x00000008,
    0x0006003d, 0x00000011, 0x0000002b, 0x00000021, 0x00000002, 0x00000008, 0x00050046,
    0x00000011, 0x0000002d, 0x0000002b, 0x0000002c, 0x0004007c, 0x00000013, 0x0000002e,
    0x0000002d, 0x0005003e, 0x00000026, 0x0000002e, 0x00000002, 0x00000008, 0x0006003d,
    0x00000011, 0x0000002f, 0x00000022, 0x00000002, 0x00000008, 0x00050046, 0x00000011,
    0x00000030, 0x0000002f, 0x0000002c, 0x0004007c, 0x00000013, 0x00000031, 0x00000030,
    0x0005003e, 0x00000027, 0x00000031, 0x00000002, 0x00000008, 0x0006003d, 0x0000000a,
    0x00000032, 0x0000000c, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000033,
    0x00000032, 0x00000000, 0x0005003e, 0x00000029, 0x00000033, 0x00000002, 0x00000008,
    0x0006003d, 0x0000000a, 0x00000034, 0x0000000d, 0x00000002, 0x00000020, 0x00050051,
    0x00000002, 0x00000035, 0x00000034, 0x00000000, 0x0005003e, 0x0000002a, 0x00000035,
    0x00000002, 0x00000008, 0x0006003d, 0x0000000f, 0x00000036, 0x0000001e, 0x00000002,
    0x00000008, 0x0006003d, 0x00000002, 0x00000037, 0x00000029, 0x00000002, 0x00000008,
    0x00050046, 0x0000000f, 0x00000038, 0x00000036, 0x00000037, 0x0006003d, 0x00000006,
    0x00000039, 0x00000038, 0x00000002, 0x00000004, 0x0006003d, 0x00000002, 0x0000003a,
    0x0000002a, 0x00000002, 0x00000008, 0x00060046, 0x0000003c, 0x0000003d, 0x00000009,
    0x0000003b, 0x0000003a, 0x0004007c, 0x0000003e, 0x0000003f, 0x0000003d, 0x00060046,
    0x00000041, 0x00000042, 0x0000003f, 0x00000040, 0x00000040, 0x0005003e, 0x00000042,
    0x00000039, 0x00000002, 0x00000004, 0x0006003d, 0x0000000f, 0x00000043, 0x0000001f,
    0x00000002, 0x00000008, 0x0006003d, 0x00000002, 0x00000044, 0x00000029, 0x00000002,
    0x00000008, 0x00050046, 0x0000000f, 0x00000045, 0x00000043, 0x00000044, 0x0006003d,
    0x00000006, 0x00000046, 0x00000045, 0x00000002, 0x00000004, 0x0006003d, 0x00000002,
    0x00000047, 0x0000002a, 0x00000002, 0x00000008, 0x00060046, 0x0000003c, 0x00000048,
    0x00000009, 0x0000003b, 0x00000047, 0x0004007c, 0x0000003e, 0x00000049, 0x00000048,
    0x00060046, 0x00000041, 0x0000004b, 0x00000049, 0x00000040, 0x0000004a, 0x0005003e,
    0x0000004b, 0x00000046, 0x00000002, 0x00000004, 0x0006003d, 0x00000013, 0x0000004c,
    0x00000025, 0x00000002, 0x00000008, 0x0006003d, 0x00000002, 0x0000004d, 0x00000029,
    0x00000002, 0x00000008, 0x00050046, 0x00000013, 0x0000004e, 0x0000004c, 0x0000004d,
    0x0006003d, 0x00000012, 0x0000004f, 0x0000004e, 0x00000002, 0x00000002, 0x0006003d,
    0x00000013, 0x00000050, 0x00000026, 0x00000002, 0x00000008, 0x0006003d, 0x00000002,
    0x00000051, 0x00000029, 0x00000002, 0x00000008, 0x00050046, 0x00000013, 0x00000052,
    0x00000050, 0x00000051, 0x0005003e, 0x00000052, 0x0000004f, 0x00000002, 0x00000002,
    0x0006003d, 0x00000002, 0x00000053, 0x0000002a, 0x00000002, 0x00000008, 0x00060046,
    0x0000003c, 0x00000054, 0x00000009, 0x0000003b, 0x00000053, 0x0004007c, 0x00000057,
    0x00000058, 0x00000054, 0x00060046, 0x0000005a, 0x0000005b, 0x00000058, 0x0000003b,
    0x00000059, 0x0006003d, 0x00000012, 0x0000005c, 0x0000005b, 0x00000002, 0x00000002,
    0x0006003d, 0x00000013, 0x0000005d, 0x00000027, 0x00000002, 0x00000008, 0x0006003d,
    0x00000002, 0x0000005e, 0x00000029, 0x00000002, 0x00000008, 0x00050046, 0x00000013,
    0x0000005f, 0x0000005d, 0x0000005e, 0x0005003e, 0x0000005f, 0x0000005c, 0x00000002,
    0x00000002, 0x0006003d, 0x0000000f, 0x00000060, 0x00000023, 0x00000002, 0x00000008,
    0x0006003d, 0x00000002, 0x00000061, 0x00000029, 0x00000002, 0x00000008, 0x00050046,
    0x0000000f, 0x00000062, 0x00000060, 0x00000061, 0x0006003d, 0x00000006, 0x00000063,
    0x00000062, 0x00000002, 0x00000004, 0x0006003d, 0x00000002, 0x00000064, 0x0000002a,
    0x00000002, 0x00000008, 0x00060046, 0x0000003c, 0x00000065, 0x00000009, 0x0000003b,
    0x00000064, 0x0004007c, 0x0000003e, 0x00000066, 0x00000065, 0x00060046, 0x00000041,
    0x00000067, 0x00000066, 0x00000040, 0x00000040, 0x0005003e, 0x00000067, 0x00000063,
    0x00000002, 0x00000004, 0x000100fd, 0x00010038, 0x00050036, 0x0000000e, 0x00000068,
    0x00000002, 0x00000014, 0x00030037, 0x0000000f, 0x00000069, 0x00030037, 0x0000000f,
    0x0000006a, 0x00030037, 0x00000011, 0x0000006b, 0x00030037, 0x00000011, 0x0000006c,
    0x00030037, 0x0000000f, 0x0000006d, 0x00030037, 0x00000013, 0x0000006e, 0x000200f8,
    0x0000006f, 0x000a0039, 0x0000000e, 0x00000070, 0x00000015, 0x00000069, 0x0000006a,
    0x0000006b, 0x0000006c, 0x0000006d, 0x0000006e, 0x000100fd, 0x00010038};

static int32_t buffer0[] = {2147483647, -436906, -50568, -1};
static int32_t buffer1[] = {65536, 2, 468981298, -2147483648};
static int16_t buffer2[] = {-21339, -17741, -14143, -10545, -6947, -3349, 249, 3591, 7189, 10787, 14385, 17983,
    21581, 25179, 28777, 32375, -29563, -25965, -22367, -18769, -15171, -11573, -7975,
    -4377, -779, 2563, 6161, 9759, 13357, 16955, 20553, 24151, 27749, 31347, -30591,
    -26993, -23395, -19797, -16199, -12601, -9003, -5405, -1807, 1791, 5133, 8731, 12329,
    15927, 19525, 23123, 26721, 30319, -31619, -28021, -24423, -20825, -17227, -13629,
    -10031, -6433, -2835, 763, 4105, 7703, 0, -21847, -14969, 0, 25693, 29291, -32647,
    -29049, -25451, -21853, -18255, -14657, -11059, -7461, -3863, -265, 3077, 6675, 10273,
    13871, 17469, 21067, 24665, 28263, 31861, -30077, -26479, -22881, -19283, -15685,
    -12087, -8489, -4891, -1293, 2049, 5647, 9245, 12843, 16441, 20039, 23637, 27235,
    30833, -31105, -27507, -23909, -20311, -16713, -13115, -9517, -5919, -2321, 1277,
    4619, 8217, 11815, 15413, 19011, 22609, 26207, 29805, -23173, -19540, -15942, -12344,
    -8746, -5148, -1550};
static int16_t expected2[] = {-21339, -17741, -14143, -10545, -6947, -3349, 249, 3591, 7189, 10787, 14385, 17983,
    21581, 25179, 28777, 32375, -29563, -25965, -22367, -18769, -15171, -11573, -7975,
    -4377, -779, 2563, 6161, 9759, 13357, 16955, 20553, 24151, 27749, 31347, -30591,
    -26993, -23395, -19797, -16199, -12601, -9003, -5405, -1807, 1791, 5133, 8731, 12329,
    15927, 19525, 23123, 26721, 30319, -31619, -28021, -24423, -20825, -17227, -13629,
    -10031, -6433, -2835, 763, 4105, 7703, -1, 21846, 14968, -1, 25693, 29291, -32647,
    -29049, -25451, -21853, -18255, -14657, -11059, -7461, -3863, -265, 3077, 6675, 10273,
    13871, 17469, 21067, 24665, 28263, 31861, -30077, -26479, -22881, -19283, -15685,
    -12087, -8489, -4891, -1293, 2049, 5647, 9245, 12843, 16441, 20039, 23637, 27235,
    30833, -31105, -27507, -23909, -20311, -16713, -13115, -9517, -5919, -2321, 1277,
    4619, 8217, 11815, 15413, 19011, 22609, 26207, 29805, -23173, -19540, -15942, -12344,
    -8746, -5148, -1550};
static int16_t buffer3[] = {-21339, -17741, -14143, -10545, -6947, -3349, 249, 3591, 7189, 10787, 14385, 17983,
    21581, 25179, 28777, 32375, -29563, -25965, -22367, -18769, -15171, -11573, -7975,
    -4377, -779, 2563, 6161, 9759, 13357, 16955, 20553, 24151, 27749, 31347, -30591,
    -26993, -23395, -19797, -16199, -12601, -9003, -5405, -1807, 1791, 5133, 8731, 12329,
    15927, 19525, 23123, 26721, 30319, -31619, -28021, -24423, -20825, -17227, -13629,
    -10031, -6433, -2835, 763, 4105, 7703, -2, -1, -7157, 32767, 25693, 29291, -32647,
    -29049, -25451, -21853, -18255, -14657, -11059, -7461, -3863, -265, 3077, 6675, 10273,
    13871, 17469, 21067, 24665, 28263, 31861, -30077, -26479, -22881, -19283, -15685,
    -12087, -8489, -4891, -1293, 2049, 5647, 9245, 12843, 16441, 20039, 23637, 27235,
    30833, -31105, -27507, -23909, -20311, -16713, -13115, -9517, -5919, -2321, 1277,
    4619, 8217, 11815, 15413, 19011, 22609, 26207, 29805, -23173, -19540, -15942, -12344,
    -8746, -5148, -1550};
static int16_t expected3[] = {-21339, -17741, -14143, -10545, -6947, -3349, 249, 3591, 7189, 10787, 14385, 17983,
    21581, 25179, 28777, 32375, -29563, -25965, -22367, -18769, -15171, -11573, -7975,
    -4377, -779, 2563, 6161, 9759, 13357, 16955, 20553, 24151, 27749, 31347, -30591,
    -26993, -23395, -19797, -16199, -12601, -9003, -5405, -1807, 1791, 5133, 8731, 12329,
    15927, 19525, 23123, 26721, 30319, -31619, -28021, -24423, -20825, -17227, -13629,
    -10031, -6433, -2835, 763, 4105, 7703, 1, 0, 7156, -32768, 25693, 29291, -32647,
    -29049, -25451, -21853, -18255, -14657, -11059, -7461, -3863, -265, 3077, 6675, 10273,
    13871, 17469, 21067, 24665, 28263, 31861, -30077, -26479, -22881, -19283, -15685,
    -12087, -8489, -4891, -1293, 2049, 5647, 9245, 12843, 16441, 20039, 23637, 27235,
    30833, -31105, -27507, -23909, -20311, -16713, -13115, -9517, -5919, -2321, 1277,
    4619, 8217, 11815, 15413, 19011, 22609, 26207, 29805, -23173, -19540, -15942, -12344,
    -8746, -5148, -1550};
static int32_t buffer4[] = {-128, 1, -2147483648, 1048575};
static int16_t buffer5[] = {-1, 21846, 14968, -1};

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

// A range of bits that a lane may hold besides its expected ones. A list of them ends with the lane SIZE_MAX.
struct allowance {
  size_t lane;
  uint64_t low, high;
};

// Counts the wrong lanes of a buffer, and prints the first of them.
static int compare(cl_command_queue queue, cl_mem buffer, const char* name, const void* expected, size_t bytes,
                   size_t lane_bytes, const struct allowance* allowances) {
  char* actual = malloc(bytes);
  int wrong = 0;
  CHECK(error = clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, bytes, actual, 0, NULL, NULL));
  for (size_t lane = 0; lane < bytes / lane_bytes; ++lane) {
    unsigned long long is = 0, should_be = 0;
    memcpy(&is, actual + lane * lane_bytes, lane_bytes);
    memcpy(&should_be, (const char*)expected + lane * lane_bytes, lane_bytes);
    int is_right = is == should_be;
    for (const struct allowance* one = allowances; !is_right && one->lane != SIZE_MAX; ++one) {
      is_right = one->lane == lane && one->low <= is && is <= one->high;
    }
    if (!is_right && ++wrong <= 8) {
      printf("%s[%zu] is 0x%llx, not 0x%llx\n", name, lane, is, should_be);
    }
  }
  free(actual);
  return wrong;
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
  CHECK(kernel = clCreateKernel(program, "k3a718e7fba70731a", &error));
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

  const size_t offset[] = {0, 0, 0}, global[] = {4, 1, 1}, local[] = {4, 1, 1};
  CHECK(error = clEnqueueNDRangeKernel(queue, kernel, 1, offset, global, local, 0, NULL, NULL));
  CHECK(error = clFinish(queue));
  static const struct allowance allowed2[] = {{SIZE_MAX, 0, 0}};
  failures += compare(queue, buffers[2], "buffer2", expected2, sizeof expected2, 2, allowed2);
  static const struct allowance allowed3[] = {{SIZE_MAX, 0, 0}};
  failures += compare(queue, buffers[3], "buffer3", expected3, sizeof expected3, 2, allowed3);

  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}

// ; SPIR-V
// ; Version: 1.0
// ; Generator: Khronos LLVM/SPIR-V Translator; 14
// ; Bound: 113
// ; Schema: 0
//                OpCapability Addresses
//                OpCapability Linkage
//                OpCapability Kernel
//                OpCapability Int64
//                OpCapability Int16
//                OpCapability Int8
//           %1 = OpExtInstImport "OpenCL.std"
//                OpMemoryModel Physical64 OpenCL
//                OpEntryPoint Kernel %104 "k3a718e7fba70731a" %__spirv_BuiltInGlobalInvocationId %__spirv_BuiltInLocalInvocationId
//                OpSource OpenCL_C 300000
//                OpName %union_k3a718e7fba70731a_s1 "union.k3a718e7fba70731a_s1"
//                OpName %struct_k3a718e7fba70731a_s0 "struct.k3a718e7fba70731a_s0"
//                OpName %k3a718e7fba70731a_tile0 "k3a718e7fba70731a.tile0"
//                OpName %__spirv_BuiltInGlobalInvocationId "__spirv_BuiltInGlobalInvocationId"
//                OpName %__spirv_BuiltInLocalInvocationId "__spirv_BuiltInLocalInvocationId"
//                OpName %k3a718e7fba70731a "k3a718e7fba70731a"
//                OpDecorate %k3a718e7fba70731a_tile0 Alignment 4
//                OpDecorate %__spirv_BuiltInGlobalInvocationId LinkageAttributes "__spirv_BuiltInGlobalInvocationId" Import
//                OpDecorate %__spirv_BuiltInGlobalInvocationId Constant
//                OpDecorate %__spirv_BuiltInGlobalInvocationId BuiltIn GlobalInvocationId
//                OpDecorate %__spirv_BuiltInLocalInvocationId LinkageAttributes "__spirv_BuiltInLocalInvocationId" Import
//                OpDecorate %__spirv_BuiltInLocalInvocationId Constant
//                OpDecorate %__spirv_BuiltInLocalInvocationId BuiltIn LocalInvocationId
//                OpDecorate %k3a718e7fba70731a LinkageAttributes "k3a718e7fba70731a" Export
//                OpDecorate %22 Alignment 4
//                OpDecorate %23 Alignment 4
//                OpDecorate %24 Alignment 1
//                OpDecorate %25 Alignment 1
//                OpDecorate %26 Alignment 4
//                OpDecorate %27 Alignment 2
//                OpDecorate %30 Alignment 8
//                OpDecorate %31 Alignment 8
//                OpDecorate %33 Alignment 8
//                OpDecorate %34 Alignment 8
//                OpDecorate %35 Alignment 8
//                OpDecorate %37 Alignment 8
//                OpDecorate %38 Alignment 8
//                OpDecorate %39 Alignment 8
//                OpDecorate %41 Alignment 8
//                OpDecorate %42 Alignment 8
//                OpDecorate %105 Alignment 4
//                OpDecorate %106 Alignment 4
//                OpDecorate %107 Alignment 1
//                OpDecorate %108 Alignment 1
//                OpDecorate %109 Alignment 4
//                OpDecorate %110 Alignment 2
//       %ulong = OpTypeInt 64 0
//        %uint = OpTypeInt 32 0
//       %uchar = OpTypeInt 8 0
//      %ushort = OpTypeInt 16 0
//    %ulong_64 = OpConstant %ulong 64
//   %ulong_128 = OpConstant %ulong 128
//     %ulong_0 = OpConstant %ulong 0
//      %uint_0 = OpConstant %uint 0
//      %uint_1 = OpConstant %uint 1
//     %ulong_4 = OpConstant %ulong 4
//     %ulong_3 = OpConstant %ulong 3
// %struct_k3a718e7fba70731a_s0 = OpTypeStruct %uint %uint
// %union_k3a718e7fba70731a_s1 = OpTypeStruct %struct_k3a718e7fba70731a_s0
// %_arr_union_k3a718e7fba70731a_s1_ulong_64 = OpTypeArray %union_k3a718e7fba70731a_s1 %ulong_64
// %_ptr_Workgroup__arr_union_k3a718e7fba70731a_s1_ulong_64 = OpTypePointer Workgroup %_arr_union_k3a718e7fba70731a_s1_ulong_64
//     %v3ulong = OpTypeVector %ulong 3
// %_ptr_Input_v3ulong = OpTypePointer Input %v3ulong
//        %void = OpTypeVoid
// %_ptr_CrossWorkgroup_uint = OpTypePointer CrossWorkgroup %uint
// %_ptr_CrossWorkgroup_uchar = OpTypePointer CrossWorkgroup %uchar
// %_ptr_CrossWorkgroup_ushort = OpTypePointer CrossWorkgroup %ushort
//          %20 = OpTypeFunction %void %_ptr_CrossWorkgroup_uint %_ptr_CrossWorkgroup_uint %_ptr_CrossWorkgroup_uchar %_ptr_CrossWorkgroup_uchar %_ptr_CrossWorkgroup_uint %_ptr_CrossWorkgroup_ushort
// %_ptr_Function__ptr_CrossWorkgroup_uint = OpTypePointer Function %_ptr_CrossWorkgroup_uint
// %_ptr_Function__ptr_CrossWorkgroup_uchar = OpTypePointer Function %_ptr_CrossWorkgroup_uchar
// %_ptr_Function__ptr_CrossWorkgroup_ushort = OpTypePointer Function %_ptr_CrossWorkgroup_ushort
// %_ptr_Function_ulong = OpTypePointer Function %ulong
// %_ptr_Workgroup_union_k3a718e7fba70731a_s1 = OpTypePointer Workgroup %union_k3a718e7fba70731a_s1
// %_ptr_Workgroup_struct_k3a718e7fba70731a_s0 = OpTypePointer Workgroup %struct_k3a718e7fba70731a_s0
// %_ptr_Workgroup_uint = OpTypePointer Workgroup %uint
// %_arr_ushort_ulong_4 = OpTypeArray %ushort %ulong_4
// %_ptr_Workgroup__arr_ushort_ulong_4 = OpTypePointer Workgroup %_arr_ushort_ulong_4
// %_ptr_Workgroup_ushort = OpTypePointer Workgroup %ushort
// %k3a718e7fba70731a_tile0 = OpVariable %_ptr_Workgroup__arr_union_k3a718e7fba70731a_s1_ulong_64 Workgroup
// %__spirv_BuiltInGlobalInvocationId = OpVariable %_ptr_Input_v3ulong Input
// %__spirv_BuiltInLocalInvocationId = OpVariable %_ptr_Input_v3ulong Input
// %k3a718e7fba70731a = OpFunction %void DontInline %20
//          %22 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %23 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %24 = OpFunctionParameter %_ptr_CrossWorkgroup_uchar
//          %25 = OpFunctionParameter %_ptr_CrossWorkgroup_uchar
//          %26 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %27 = OpFunctionParameter %_ptr_CrossWorkgroup_ushort
//          %28 = OpLabel
//          %30 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %31 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %33 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uchar Function
//          %34 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uchar Function
//          %35 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %37 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_ushort Function
//          %38 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_ushort Function
//          %39 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_ushort Function
//          %41 = OpVariable %_ptr_Function_ulong Function
//          %42 = OpVariable %_ptr_Function_ulong Function
//                OpStore %30 %22 Aligned 8
//                OpStore %31 %23 Aligned 8
//                OpStore %33 %24 Aligned 8
//                OpStore %34 %25 Aligned 8
//                OpStore %35 %26 Aligned 8
//                OpStore %37 %27 Aligned 8
//          %43 = OpLoad %_ptr_CrossWorkgroup_uchar %33 Aligned 8
//          %45 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uchar %43 %ulong_128
//          %46 = OpBitcast %_ptr_CrossWorkgroup_ushort %45
//                OpStore %38 %46 Aligned 8
//          %47 = OpLoad %_ptr_CrossWorkgroup_uchar %34 Aligned 8
//          %48 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uchar %47 %ulong_128
//          %49 = OpBitcast %_ptr_CrossWorkgroup_ushort %48
//                OpStore %39 %49 Aligned 8
//          %50 = OpLoad %v3ulong %__spirv_BuiltInGlobalInvocationId Aligned 32
//          %51 = OpCompositeExtract %ulong %50 0
//                OpStore %41 %51 Aligned 8
//          %52 = OpLoad %v3ulong %__spirv_BuiltInLocalInvocationId Aligned 32
//          %53 = OpCompositeExtract %ulong %52 0
//                OpStore %42 %53 Aligned 8
//          %54 = OpLoad %_ptr_CrossWorkgroup_uint %30 Aligned 8
//          %55 = OpLoad %ulong %41 Aligned 8
//          %56 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %54 %55
//          %57 = OpLoad %uint %56 Aligned 4
//          %58 = OpLoad %ulong %42 Aligned 8
//          %61 = OpInBoundsPtrAccessChain %_ptr_Workgroup_union_k3a718e7fba70731a_s1 %k3a718e7fba70731a_tile0 %ulong_0 %58
//          %63 = OpBitcast %_ptr_Workgroup_struct_k3a718e7fba70731a_s0 %61
//          %66 = OpInBoundsPtrAccessChain %_ptr_Workgroup_uint %63 %uint_0 %uint_0
//                OpStore %66 %57 Aligned 4
//          %67 = OpLoad %_ptr_CrossWorkgroup_uint %31 Aligned 8
//          %68 = OpLoad %ulong %41 Aligned 8
//          %69 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %67 %68
//          %70 = OpLoad %uint %69 Aligned 4
//          %71 = OpLoad %ulong %42 Aligned 8
//          %72 = OpInBoundsPtrAccessChain %_ptr_Workgroup_union_k3a718e7fba70731a_s1 %k3a718e7fba70731a_tile0 %ulong_0 %71
//          %73 = OpBitcast %_ptr_Workgroup_struct_k3a718e7fba70731a_s0 %72
//          %75 = OpInBoundsPtrAccessChain %_ptr_Workgroup_uint %73 %uint_0 %uint_1
//                OpStore %75 %70 Aligned 4
//          %76 = OpLoad %_ptr_CrossWorkgroup_ushort %37 Aligned 8
//          %77 = OpLoad %ulong %41 Aligned 8
//          %78 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_ushort %76 %77
//          %79 = OpLoad %ushort %78 Aligned 2
//          %80 = OpLoad %_ptr_CrossWorkgroup_ushort %38 Aligned 8
//          %81 = OpLoad %ulong %41 Aligned 8
//          %82 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_ushort %80 %81
//                OpStore %82 %79 Aligned 2
//          %83 = OpLoad %ulong %42 Aligned 8
//          %84 = OpInBoundsPtrAccessChain %_ptr_Workgroup_union_k3a718e7fba70731a_s1 %k3a718e7fba70731a_tile0 %ulong_0 %83
//          %88 = OpBitcast %_ptr_Workgroup__arr_ushort_ulong_4 %84
//          %91 = OpInBoundsPtrAccessChain %_ptr_Workgroup_ushort %88 %ulong_0 %ulong_3
//          %92 = OpLoad %ushort %91 Aligned 2
//          %93 = OpLoad %_ptr_CrossWorkgroup_ushort %39 Aligned 8
//          %94 = OpLoad %ulong %41 Aligned 8
//          %95 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_ushort %93 %94
//                OpStore %95 %92 Aligned 2
//          %96 = OpLoad %_ptr_CrossWorkgroup_uint %35 Aligned 8
//          %97 = OpLoad %ulong %41 Aligned 8
//          %98 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %96 %97
//          %99 = OpLoad %uint %98 Aligned 4
//         %100 = OpLoad %ulong %42 Aligned 8
//         %101 = OpInBoundsPtrAccessChain %_ptr_Workgroup_union_k3a718e7fba70731a_s1 %k3a718e7fba70731a_tile0 %ulong_0 %100
//         %102 = OpBitcast %_ptr_Workgroup_struct_k3a718e7fba70731a_s0 %101
//         %103 = OpInBoundsPtrAccessChain %_ptr_Workgroup_uint %102 %uint_0 %uint_0
//                OpStore %103 %99 Aligned 4
//                OpReturn
//                OpFunctionEnd
//         %104 = OpFunction %void DontInline %20
//         %105 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//         %106 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//         %107 = OpFunctionParameter %_ptr_CrossWorkgroup_uchar
//         %108 = OpFunctionParameter %_ptr_CrossWorkgroup_uchar
//         %109 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//         %110 = OpFunctionParameter %_ptr_CrossWorkgroup_ushort
//         %111 = OpLabel
//         %112 = OpFunctionCall %void %k3a718e7fba70731a %105 %106 %107 %108 %109 %110
//                OpReturn
//                OpFunctionEnd
