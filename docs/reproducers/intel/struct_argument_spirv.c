// case        struct_argument/struct/ulong4_char.indexed, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      Intel(R) Xeon(R) Processor @ 2.60GHz
// fail        wrong result
// expression  out6
// where       lane 0 of work-item 1, in groups of 2
// in4.s0      0 (0x0000000000000000)
// in7         0 (0x00000000)
// expected    13217124875758728 (0x002ef4e7b12bec88)
// actual      0 (0x0000000000000000)
// differ      4 of 8 lanes
// rule        A struct is initialised, copied and passed as in C99, and each member keeps its value. [operators-assignment]
// work-items  fails with 2 in groups of 2, and passes with the fewer that were tried
// build       fails with optimisation and with -cl-opt-disable
// needs       cles_khr_int64, cl_khr_byte_addressable_store
// module      made by Debian clang version 15.0.6; its text is at the end of this file
//
// Build it with `cc struct_argument_spirv.c -lOpenCL`. It runs on the first device whose name or platform holds its argument, or without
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
    "// struct_argument/struct/ulong4_char.indexed\n"
    "typedef struct { ulong4 m0; char m1; } test0_s0;\n"
    "typedef struct { test0_s0 m0[2]; } test0_s1;\n"
    "kernel void test0(test0_s1 given0, global const ulong4* in4, global ulong4* out6, global const uint* in7) {\n"
    "  const size_t id = get_global_id(0);\n"
    "  given0.m0[in7[id]].m0 = in4[id];\n"
    "  out6[id] = given0.m0[1U].m0;\n"
    "}\n";
static const char* options = "-cl-std=CL1.2";

// The driver gets this, and not the source that it was made from.
static uint32_t module[] = {0x07230203, 0x00010000, 0x0006000e, 0x00000043, 0x00000000, 0x00020011, 0x00000004,
    0x00020011, 0x00000005, 0x00020011, 0x00000006, 0x00020011, 0x0000000b, 0x00020011,
    0x00000027, 0x0005000b, 0x00000001, 0x6e65704f, 0x732e4c43, 0x00006474, 0x0003000e,
    0x00000002, 0x00000002, 0x0006000f, 0x00000006, 0x0000003c, 0x74736574, 0x00000030,
    0x00000005, 0x00030003, 0x00000003, 0x00018e70, 0x000b0005, 0x00000005, 0x70735f5f,
    0x5f767269, 0x6c697542, 0x476e4974, 0x61626f6c, 0x766e496c, 0x7461636f, 0x496e6f69,
    0x00000064, 0x00060005, 0x00000007, 0x75727473, 0x742e7463, 0x30747365, 0x0031735f,
    0x00060005, 0x00000009, 0x75727473, 0x742e7463, 0x30747365, 0x0030735f, 0x00040005,
    0x00000014, 0x74736574, 0x00000030, 0x000d0047, 0x00000005, 0x00000029, 0x70735f5f,
    0x5f767269, 0x6c697542, 0x476e4974, 0x61626f6c, 0x766e496c, 0x7461636f, 0x496e6f69,
    0x00000064, 0x00000001, 0x00030047, 0x00000005, 0x00000016, 0x00040047, 0x00000005,
    0x0000000b, 0x0000001c, 0x00060047, 0x00000014, 0x00000029, 0x74736574, 0x00000030,
    0x00000000, 0x00040047, 0x00000015, 0x00000026, 0x00000002, 0x00040047, 0x00000015,
    0x0000002c, 0x00000020, 0x00040047, 0x00000016, 0x0000002c, 0x00000020, 0x00040047,
    0x00000017, 0x0000002c, 0x00000020, 0x00040047, 0x00000018, 0x0000002c, 0x00000004,
    0x00040047, 0x0000001b, 0x0000002c, 0x00000008, 0x00040047, 0x0000001c, 0x0000002c,
    0x00000008, 0x00040047, 0x0000001e, 0x0000002c, 0x00000008, 0x00040047, 0x00000020,
    0x0000002c, 0x00000008, 0x00040047, 0x0000003d, 0x00000026, 0x00000002, 0x00040047,
    0x0000003d, 0x0000002c, 0x00000020, 0x00040047, 0x0000003e, 0x0000002c, 0x00000020,
    0x00040047, 0x0000003f, 0x0000002c, 0x00000020, 0x00040047, 0x00000040, 0x0000002c,
    0x00000004, 0x00040015, 0x00000002, 0x00000040, 0x00000000, 0x00040015, 0x0000000b,
    0x00000008, 0x00000000, 0x00040015, 0x00000011, 0x00000020, 0x00000000, 0x0005002b,
    0x00000002, 0x0000000c, 0x0000001f, 0x00000000, 0x0005002b, 0x00000002, 0x00000008,
    0x00000002, 0x00000000, 0x0004002b, 0x00000011, 0x00000027, 0x00000000, 0x0005002b,
    0x00000002, 0x0000002f, 0x00000000, 0x00000000, 0x0005002b, 0x00000002, 0x00000035,
    0x00000001, 0x00000000, 0x00040017, 0x00000003, 0x00000002, 0x00000003, 0x00040020,
    0x00000004, 0x00000001, 0x00000003, 0x00020013, 0x00000006, 0x00040017, 0x0000000a,
    0x00000002, 0x00000004, 0x0004001c, 0x0000000d, 0x0000000b, 0x0000000c, 0x0005001e,
    0x00000009, 0x0000000a, 0x0000000b, 0x0000000d, 0x0004001c, 0x0000000e, 0x00000009,
    0x00000008, 0x0003001e, 0x00000007, 0x0000000e, 0x00040020, 0x0000000f, 0x00000007,
    0x00000007, 0x00040020, 0x00000010, 0x00000005, 0x0000000a, 0x00040020, 0x00000012,
    0x00000005, 0x00000011, 0x00070021, 0x00000013, 0x00000006, 0x0000000f, 0x00000010,
    0x00000010, 0x00000012, 0x00040020, 0x0000001a, 0x00000007, 0x00000010, 0x00040020,
    0x0000001d, 0x00000007, 0x00000012, 0x00040020, 0x0000001f, 0x00000007, 0x00000002,
    0x00040020, 0x00000028, 0x00000007, 0x0000000e, 0x00040020, 0x00000030, 0x00000007,
    0x00000009, 0x00040020, 0x00000032, 0x00000007, 0x0000000a, 0x0004003b, 0x00000004,
    0x00000005, 0x00000001, 0x00050036, 0x00000006, 0x00000014, 0x00000002, 0x00000013,
    0x00030037, 0x0000000f, 0x00000015, 0x00030037, 0x00000010, 0x00000016, 0x00030037,
    0x00000010, 0x00000017, 0x00030037, 0x00000012, 0x00000018, 0x000200f8, 0x00000019,
    0x0004003b, 0x0000001a, 0x0000001b, 0x00000007, 0x0004003b, 0x0000001a, 0x0000001c,
    0x00000007, 0x0004003b, 0x0000001d, 0x0000001e, 0x00000007, 0x0004003b, 0x0000001f,
    0x00000020, 0x00000007, 0x0005003e, 0x0000001b, 0x00000016, 0x00000002, 0x00000008,
    0x0005003e, 0x0000001c, 0x00000017, 0x00000002, 0x00000008, 0x0005003e, 0x0000001e,
    0x00000018, 0x00000002, 0x00000008, 0x0006003d, 0x00000003, 0x00000021, 0x00000005,
    0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000022, 0x00000021, 0x00000000,
    0x0005003e, 0x00000020, 0x00000022, 0x00000002, 0x00000008, 0x0006003d, 0x00000010,
    0x00000023, 0x0000001b, 0x00000002, 0x00000008, 0x0006003d, 0x00000002, 0x00000024,
    0x00000020, 0x00000002, 0x00000008, 0x00050046, 0x00000010, 0x00000025, 0x00000023,
    0x00000024, 0x0006003d, 0x0000000a, 0x00000026, 0x00000025, 0x00000002, 0x00000020,
    0x00060046, 0x00000028, 0x00000029, 0x00000015, 0x00000027, 0x00000027, 0x0006003d,
    0x00000012, 0x0000002a, 0x0000001e, 0x00000002, 0x00000008, 0x0006003d, 0x00000002,
    0x0000002b, 0x00000020, 0x00000002, 0x00000008, 0x00050046, 0x00000012, 0x0000002c,
    0x0000002a, 0x0000002b, 0x0006003d, 0x00000011, 0x0000002d, 0x0000002c, 0x00000002,
    0x00000004, 0x00040071, 0x00000002, 0x0000002e, 0x0000002d, 0x00060046, 0x00000030,
    0x00000031, 0x00000029, 0x0000002f, 0x0000002e, 0x00060046, 0x00000032, 0x00000033,
    0x00000031, 0x00000027, 0x00000027, 0x0005003e, 0x00000033, 0x00000026, 0x00000002,
    0x00000020, 0x00060046, 0x00000028, 0x00000034, 0x00000015, 0x00000027, 0x00000027,
    0x00060046, 0x00000030, 0x00000036, 0x00000034, 0x0000002f, 0x00000035, 0x00060046,
    0x00000032, 0x00000037, 0x00000036, 0x00000027, 0x00000027, 0x0006003d, 0x0000000a,
    0x00000038, 0x00000037, 0x00000002, 0x00000020, 0x0006003d, 0x00000010, 0x00000039,
    0x0000001c, 0x00000002, 0x00000008, 0x0006003d, 0x00000002, 0x0000003a, 0x00000020,
    0x00000002, 0x00000008, 0x00050046, 0x00000010, 0x0000003b, 0x00000039, 0x0000003a,
    0x0005003e, 0x0000003b, 0x00000038, 0x00000002, 0x00000020, 0x000100fd, 0x00010038,
    0x00050036, 0x00000006, 0x0000003c, 0x00000002, 0x00000013, 0x00030037, 0x0000000f,
    0x0000003d, 0x00030037, 0x00000010, 0x0000003e, 0x00030037, 0x00000010, 0x0000003f,
    0x00030037, 0x00000012, 0x00000040, 0x000200f8, 0x00000041, 0x00080039, 0x00000006,
    0x00000042, 0x00000014, 0x0000003d, 0x0000003e, 0x0000003f, 0x00000040, 0x000100fd,
    0x00010038};

static uint64_t buffer0[] = {0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
    0x0000000000000000, 0x0000000000000000, 0x0000000000000000};
static uint64_t buffer1[] = {0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffd10b184ed41377,
    0xfffffff800000000, 0xfffffffffff00000, 0x8000000000000000};
static uint64_t expected1[] = {0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x002ef4e7b12bec88,
    0x00000007ffffffff, 0x00000000000fffff, 0x7fffffffffffffff};
static uint32_t buffer2[] = {0x00000001, 0x00000000};
static uint8_t argument0[] = {0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xf8, 0xa1, 0xff, 0xff, 0xf7, 0xff, 0xff, 0xff,
    0xff, 0xff, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0xff, 0xff, 0xff, 0xff,
    0xff, 0xff, 0xff, 0xff, 0xf8, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x88, 0xec, 0x2b, 0xb1, 0xe7, 0xf4,
    0x2e, 0x00, 0xff, 0xff, 0xff, 0xff, 0x07, 0x00, 0x00, 0x00, 0xff, 0xff, 0x0f, 0x00,
    0x00, 0x00, 0x00, 0x00, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f, 0xcc, 0x00,
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00};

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
  cl_mem buffers[3];
  CHECK(queue = clCreateCommandQueue(context, device, 0, &error));
  CHECK(kernel = clCreateKernel(program, "test0", &error));
  CHECK(buffers[0] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer0, buffer0, &error));
  CHECK(buffers[1] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer1, buffer1, &error));
  CHECK(buffers[2] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer2, buffer2, &error));
  CHECK(error = clSetKernelArg(kernel, 0, sizeof argument0, argument0));
  CHECK(error = clSetKernelArg(kernel, 1, sizeof(cl_mem), &buffers[0]));
  CHECK(error = clSetKernelArg(kernel, 2, sizeof(cl_mem), &buffers[1]));
  CHECK(error = clSetKernelArg(kernel, 3, sizeof(cl_mem), &buffers[2]));

  const size_t offset[] = {0, 0, 0}, global[] = {2, 1, 1}, local[] = {2, 1, 1};
  CHECK(error = clEnqueueNDRangeKernel(queue, kernel, 1, offset, global, local, 0, NULL, NULL));
  CHECK(error = clFinish(queue));
  static const struct allowance allowed1[] = {{SIZE_MAX, 0, 0}};
  failures += compare(queue, buffers[1], "buffer1", expected1, sizeof expected1, 8, allowed1);

  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}

// ; SPIR-V
// ; Version: 1.0
// ; Generator: Khronos LLVM/SPIR-V Translator; 14
// ; Bound: 67
// ; Schema: 0
//                OpCapability Addresses
//                OpCapability Linkage
//                OpCapability Kernel
//                OpCapability Int64
//                OpCapability Int8
//           %1 = OpExtInstImport "OpenCL.std"
//                OpMemoryModel Physical64 OpenCL
//                OpEntryPoint Kernel %60 "test0" %__spirv_BuiltInGlobalInvocationId
//                OpSource OpenCL_C 102000
//                OpName %__spirv_BuiltInGlobalInvocationId "__spirv_BuiltInGlobalInvocationId"
//                OpName %struct_test0_s1 "struct.test0_s1"
//                OpName %struct_test0_s0 "struct.test0_s0"
//                OpName %test0 "test0"
//                OpDecorate %__spirv_BuiltInGlobalInvocationId LinkageAttributes "__spirv_BuiltInGlobalInvocationId" Import
//                OpDecorate %__spirv_BuiltInGlobalInvocationId Constant
//                OpDecorate %__spirv_BuiltInGlobalInvocationId BuiltIn GlobalInvocationId
//                OpDecorate %test0 LinkageAttributes "test0" Export
//                OpDecorate %21 FuncParamAttr ByVal
//                OpDecorate %21 Alignment 32
//                OpDecorate %22 Alignment 32
//                OpDecorate %23 Alignment 32
//                OpDecorate %24 Alignment 4
//                OpDecorate %27 Alignment 8
//                OpDecorate %28 Alignment 8
//                OpDecorate %30 Alignment 8
//                OpDecorate %32 Alignment 8
//                OpDecorate %61 FuncParamAttr ByVal
//                OpDecorate %61 Alignment 32
//                OpDecorate %62 Alignment 32
//                OpDecorate %63 Alignment 32
//                OpDecorate %64 Alignment 4
//       %ulong = OpTypeInt 64 0
//       %uchar = OpTypeInt 8 0
//        %uint = OpTypeInt 32 0
//    %ulong_31 = OpConstant %ulong 31
//     %ulong_2 = OpConstant %ulong 2
//      %uint_0 = OpConstant %uint 0
//     %ulong_0 = OpConstant %ulong 0
//     %ulong_1 = OpConstant %ulong 1
//     %v3ulong = OpTypeVector %ulong 3
// %_ptr_Input_v3ulong = OpTypePointer Input %v3ulong
//        %void = OpTypeVoid
//     %v4ulong = OpTypeVector %ulong 4
// %_arr_uchar_ulong_31 = OpTypeArray %uchar %ulong_31
// %struct_test0_s0 = OpTypeStruct %v4ulong %uchar %_arr_uchar_ulong_31
// %_arr_struct_test0_s0_ulong_2 = OpTypeArray %struct_test0_s0 %ulong_2
// %struct_test0_s1 = OpTypeStruct %_arr_struct_test0_s0_ulong_2
// %_ptr_Function_struct_test0_s1 = OpTypePointer Function %struct_test0_s1
// %_ptr_CrossWorkgroup_v4ulong = OpTypePointer CrossWorkgroup %v4ulong
// %_ptr_CrossWorkgroup_uint = OpTypePointer CrossWorkgroup %uint
//          %19 = OpTypeFunction %void %_ptr_Function_struct_test0_s1 %_ptr_CrossWorkgroup_v4ulong %_ptr_CrossWorkgroup_v4ulong %_ptr_CrossWorkgroup_uint
// %_ptr_Function__ptr_CrossWorkgroup_v4ulong = OpTypePointer Function %_ptr_CrossWorkgroup_v4ulong
// %_ptr_Function__ptr_CrossWorkgroup_uint = OpTypePointer Function %_ptr_CrossWorkgroup_uint
// %_ptr_Function_ulong = OpTypePointer Function %ulong
// %_ptr_Function__arr_struct_test0_s0_ulong_2 = OpTypePointer Function %_arr_struct_test0_s0_ulong_2
// %_ptr_Function_struct_test0_s0 = OpTypePointer Function %struct_test0_s0
// %_ptr_Function_v4ulong = OpTypePointer Function %v4ulong
// %__spirv_BuiltInGlobalInvocationId = OpVariable %_ptr_Input_v3ulong Input
//       %test0 = OpFunction %void DontInline %19
//          %21 = OpFunctionParameter %_ptr_Function_struct_test0_s1
//          %22 = OpFunctionParameter %_ptr_CrossWorkgroup_v4ulong
//          %23 = OpFunctionParameter %_ptr_CrossWorkgroup_v4ulong
//          %24 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %25 = OpLabel
//          %27 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_v4ulong Function
//          %28 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_v4ulong Function
//          %30 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %32 = OpVariable %_ptr_Function_ulong Function
//                OpStore %27 %22 Aligned 8
//                OpStore %28 %23 Aligned 8
//                OpStore %30 %24 Aligned 8
//          %33 = OpLoad %v3ulong %__spirv_BuiltInGlobalInvocationId Aligned 32
//          %34 = OpCompositeExtract %ulong %33 0
//                OpStore %32 %34 Aligned 8
//          %35 = OpLoad %_ptr_CrossWorkgroup_v4ulong %27 Aligned 8
//          %36 = OpLoad %ulong %32 Aligned 8
//          %37 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_v4ulong %35 %36
//          %38 = OpLoad %v4ulong %37 Aligned 32
//          %41 = OpInBoundsPtrAccessChain %_ptr_Function__arr_struct_test0_s0_ulong_2 %21 %uint_0 %uint_0
//          %42 = OpLoad %_ptr_CrossWorkgroup_uint %30 Aligned 8
//          %43 = OpLoad %ulong %32 Aligned 8
//          %44 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %42 %43
//          %45 = OpLoad %uint %44 Aligned 4
//          %46 = OpUConvert %ulong %45
//          %49 = OpInBoundsPtrAccessChain %_ptr_Function_struct_test0_s0 %41 %ulong_0 %46
//          %51 = OpInBoundsPtrAccessChain %_ptr_Function_v4ulong %49 %uint_0 %uint_0
//                OpStore %51 %38 Aligned 32
//          %52 = OpInBoundsPtrAccessChain %_ptr_Function__arr_struct_test0_s0_ulong_2 %21 %uint_0 %uint_0
//          %54 = OpInBoundsPtrAccessChain %_ptr_Function_struct_test0_s0 %52 %ulong_0 %ulong_1
//          %55 = OpInBoundsPtrAccessChain %_ptr_Function_v4ulong %54 %uint_0 %uint_0
//          %56 = OpLoad %v4ulong %55 Aligned 32
//          %57 = OpLoad %_ptr_CrossWorkgroup_v4ulong %28 Aligned 8
//          %58 = OpLoad %ulong %32 Aligned 8
//          %59 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_v4ulong %57 %58
//                OpStore %59 %56 Aligned 32
//                OpReturn
//                OpFunctionEnd
//          %60 = OpFunction %void DontInline %19
//          %61 = OpFunctionParameter %_ptr_Function_struct_test0_s1
//          %62 = OpFunctionParameter %_ptr_CrossWorkgroup_v4ulong
//          %63 = OpFunctionParameter %_ptr_CrossWorkgroup_v4ulong
//          %64 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %65 = OpLabel
//          %66 = OpFunctionCall %void %test0 %61 %62 %63 %64
//                OpReturn
//                OpFunctionEnd
