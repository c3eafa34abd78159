// case        struct_call/struct/int_aligned16.plain, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      Intel(R) Xeon(R) Processor @ 2.60GHz
// fail        wrong result
// expression  out8
// where       lane 0 of work-item 1, in groups of 8
// expected    0 (0x00000000)
// actual      810740 (0x000c5ef4)
// differ      6 of 8 lanes
// rule        A struct is initialised, copied and passed as in C99, and each member keeps its value. [operators-assignment]
// work-items  fails with 8 in groups of 8, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_byte_addressable_store
// module      made by Debian clang version 15.0.6; its text is at the end of this file
//
// Build it with `cc aligned_struct_in_function_spirv.c -lOpenCL`. It runs on the first device whose name or platform holds its argument, or without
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
    "// struct_call/struct/int_aligned16.plain\n"
    "typedef struct __attribute__((aligned(16))) { short m0; } test0_s0;\n"
    "typedef struct { int m0; test0_s0 m1; } test0_s1;\n"
    "test0_s1 test0_f1(test0_s1 p1, test0_s1 p2) {\n"
    "  p1 = p2;\n"
    "  return p1;\n"
    "}\n"
    "kernel void test0(global int* out8) {\n"
    "  const size_t id = get_global_id(0);\n"
    "  test0_s1 v3;\n"
    "  test0_s1 v7 = test0_f1(v3, ((test0_s1){0, {(short)1000}}));\n"
    "  out8[id] = v7.m0;\n"
    "}\n";
static const char* options = "-cl-std=CL1.2";

// The driver gets this, and not the source that it was made from.
static uint32_t module[] = {0x07230203, 0x00010000, 0x0006000e, 0x00000044, 0x00000000, 0x00020011, 0x00000004,
    0x00020011, 0x00000005, 0x00020011, 0x00000006, 0x00020011, 0x0000000b, 0x00020011,
    0x00000016, 0x00020011, 0x00000027, 0x0005000b, 0x00000001, 0x6e65704f, 0x732e4c43,
    0x00006474, 0x0003000e, 0x00000002, 0x00000002, 0x0006000f, 0x00000006, 0x00000040,
    0x74736574, 0x00000030, 0x00000005, 0x00030003, 0x00000003, 0x00018e70, 0x000b0005,
    0x00000005, 0x70735f5f, 0x5f767269, 0x6c697542, 0x476e4974, 0x61626f6c, 0x766e496c,
    0x7461636f, 0x496e6f69, 0x00000064, 0x00060005, 0x00000007, 0x75727473, 0x742e7463,
    0x30747365, 0x0031735f, 0x00060005, 0x0000000c, 0x75727473, 0x742e7463, 0x30747365,
    0x0030735f, 0x00050005, 0x00000012, 0x74736574, 0x31665f30, 0x00000000, 0x00040005,
    0x0000001f, 0x74736574, 0x00000030, 0x000d0047, 0x00000005, 0x00000029, 0x70735f5f,
    0x5f767269, 0x6c697542, 0x476e4974, 0x61626f6c, 0x766e496c, 0x7461636f, 0x496e6f69,
    0x00000064, 0x00000001, 0x00030047, 0x00000005, 0x00000016, 0x00040047, 0x00000005,
    0x0000000b, 0x0000001c, 0x00070047, 0x00000012, 0x00000029, 0x74736574, 0x31665f30,
    0x00000000, 0x00000000, 0x00040047, 0x00000013, 0x00000026, 0x00000004, 0x00040047,
    0x00000013, 0x00000026, 0x00000003, 0x00040047, 0x00000013, 0x0000002c, 0x00000010,
    0x00040047, 0x00000014, 0x00000026, 0x00000002, 0x00040047, 0x00000014, 0x0000002c,
    0x00000010, 0x00040047, 0x00000015, 0x00000026, 0x00000002, 0x00040047, 0x00000015,
    0x0000002c, 0x00000010, 0x00060047, 0x0000001f, 0x00000029, 0x74736574, 0x00000030,
    0x00000000, 0x00040047, 0x00000020, 0x0000002c, 0x00000004, 0x00040047, 0x00000023,
    0x0000002c, 0x00000008, 0x00040047, 0x00000025, 0x0000002c, 0x00000008, 0x00040047,
    0x00000026, 0x0000002c, 0x00000010, 0x00040047, 0x00000027, 0x0000002c, 0x00000010,
    0x00040047, 0x00000028, 0x0000002c, 0x00000010, 0x00030047, 0x0000002f, 0x00000016,
    0x00040047, 0x00000041, 0x0000002c, 0x00000004, 0x00040015, 0x00000002, 0x00000040,
    0x00000000, 0x00040015, 0x00000008, 0x00000020, 0x00000000, 0x00040015, 0x0000000a,
    0x00000008, 0x00000000, 0x00040015, 0x0000000d, 0x00000010, 0x00000000, 0x0005002b,
    0x00000002, 0x00000009, 0x0000000c, 0x00000000, 0x0005002b, 0x00000002, 0x0000000e,
    0x0000000e, 0x00000000, 0x0005002b, 0x00000002, 0x0000001a, 0x00000020, 0x00000000,
    0x0004002b, 0x00000008, 0x00000032, 0x00000000, 0x0004002b, 0x00000008, 0x00000033,
    0x00000002, 0x0004002b, 0x0000000d, 0x00000038, 0x000003e8, 0x00040017, 0x00000003,
    0x00000002, 0x00000003, 0x00040020, 0x00000004, 0x00000001, 0x00000003, 0x00020013,
    0x00000006, 0x0004001c, 0x0000000b, 0x0000000a, 0x00000009, 0x0004001c, 0x0000000f,
    0x0000000a, 0x0000000e, 0x0004001e, 0x0000000c, 0x0000000d, 0x0000000f, 0x0005001e,
    0x00000007, 0x00000008, 0x0000000b, 0x0000000c, 0x00040020, 0x00000010, 0x00000007,
    0x00000007, 0x00060021, 0x00000011, 0x00000006, 0x00000010, 0x00000010, 0x00000010,
    0x00040020, 0x00000017, 0x00000007, 0x0000000a, 0x00040020, 0x0000001d, 0x00000005,
    0x00000008, 0x00040021, 0x0000001e, 0x00000006, 0x0000001d, 0x00040020, 0x00000022,
    0x00000007, 0x0000001d, 0x00040020, 0x00000024, 0x00000007, 0x00000002, 0x0004001c,
    0x0000002c, 0x0000000a, 0x0000001a, 0x00040020, 0x0000002e, 0x00000000, 0x0000002c,
    0x00040020, 0x00000030, 0x00000000, 0x0000000a, 0x00040020, 0x00000034, 0x00000007,
    0x0000000c, 0x00040020, 0x00000036, 0x00000007, 0x0000000d, 0x00040020, 0x0000003a,
    0x00000007, 0x00000008, 0x0004003b, 0x00000004, 0x00000005, 0x00000001, 0x0003002e,
    0x0000002c, 0x0000002d, 0x0005003b, 0x0000002e, 0x0000002f, 0x00000000, 0x0000002d,
    0x00050036, 0x00000006, 0x00000012, 0x00000002, 0x00000011, 0x00030037, 0x00000010,
    0x00000013, 0x00030037, 0x00000010, 0x00000014, 0x00030037, 0x00000010, 0x00000015,
    0x000200f8, 0x00000016, 0x0004007c, 0x00000017, 0x00000018, 0x00000014, 0x0004007c,
    0x00000017, 0x00000019, 0x00000015, 0x00060040, 0x00000018, 0x00000019, 0x0000001a,
    0x00000002, 0x00000010, 0x0004007c, 0x00000017, 0x0000001b, 0x00000013, 0x0004007c,
    0x00000017, 0x0000001c, 0x00000014, 0x00060040, 0x0000001b, 0x0000001c, 0x0000001a,
    0x00000002, 0x00000010, 0x000100fd, 0x00010038, 0x00050036, 0x00000006, 0x0000001f,
    0x00000002, 0x0000001e, 0x00030037, 0x0000001d, 0x00000020, 0x000200f8, 0x00000021,
    0x0004003b, 0x00000022, 0x00000023, 0x00000007, 0x0004003b, 0x00000024, 0x00000025,
    0x00000007, 0x0004003b, 0x00000010, 0x00000026, 0x00000007, 0x0004003b, 0x00000010,
    0x00000027, 0x00000007, 0x0004003b, 0x00000010, 0x00000028, 0x00000007, 0x0005003e,
    0x00000023, 0x00000020, 0x00000002, 0x00000008, 0x0006003d, 0x00000003, 0x00000029,
    0x00000005, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x0000002a, 0x00000029,
    0x00000000, 0x0005003e, 0x00000025, 0x0000002a, 0x00000002, 0x00000008, 0x0004007c,
    0x00000017, 0x0000002b, 0x00000028, 0x0004007c, 0x00000030, 0x00000031, 0x0000002f,
    0x00060040, 0x0000002b, 0x00000031, 0x0000001a, 0x00000002, 0x00000010, 0x00060046,
    0x00000034, 0x00000035, 0x00000028, 0x00000032, 0x00000033, 0x00060046, 0x00000036,
    0x00000037, 0x00000035, 0x00000032, 0x00000032, 0x0005003e, 0x00000037, 0x00000038,
    0x00000002, 0x00000010, 0x00070039, 0x00000006, 0x00000039, 0x00000012, 0x00000027,
    0x00000026, 0x00000028, 0x00060046, 0x0000003a, 0x0000003b, 0x00000027, 0x00000032,
    0x00000032, 0x0006003d, 0x00000008, 0x0000003c, 0x0000003b, 0x00000002, 0x00000010,
    0x0006003d, 0x0000001d, 0x0000003d, 0x00000023, 0x00000002, 0x00000008, 0x0006003d,
    0x00000002, 0x0000003e, 0x00000025, 0x00000002, 0x00000008, 0x00050046, 0x0000001d,
    0x0000003f, 0x0000003d, 0x0000003e, 0x0005003e, 0x0000003f, 0x0000003c, 0x00000002,
    0x00000004, 0x000100fd, 0x00010038, 0x00050036, 0x00000006, 0x00000040, 0x00000002,
    0x0000001e, 0x00030037, 0x0000001d, 0x00000041, 0x000200f8, 0x00000042, 0x00050039,
    0x00000006, 0x00000043, 0x0000001f, 0x00000041, 0x000100fd, 0x00010038};

static int32_t buffer0[] = {-1, -1, -1, -1, -1, -1, -1, -1};
static int32_t expected0[] = {0, 0, 0, 0, 0, 0, 0, 0};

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
  cl_mem buffers[1];
  CHECK(queue = clCreateCommandQueue(context, device, 0, &error));
  CHECK(kernel = clCreateKernel(program, "test0", &error));
  CHECK(buffers[0] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer0, buffer0, &error));
  CHECK(error = clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffers[0]));

  const size_t offset[] = {0, 0, 0}, global[] = {8, 1, 1}, local[] = {8, 1, 1};
  CHECK(error = clEnqueueNDRangeKernel(queue, kernel, 1, offset, global, local, 0, NULL, NULL));
  CHECK(error = clFinish(queue));
  static const struct allowance allowed0[] = {{SIZE_MAX, 0, 0}};
  failures += compare(queue, buffers[0], "buffer0", expected0, sizeof expected0, 4, allowed0);

  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}

// ; SPIR-V
// ; Version: 1.0
// ; Generator: Khronos LLVM/SPIR-V Translator; 14
// ; Bound: 68
// ; Schema: 0
//                OpCapability Addresses
//                OpCapability Linkage
//                OpCapability Kernel
//                OpCapability Int64
//                OpCapability Int16
//                OpCapability Int8
//           %1 = OpExtInstImport "OpenCL.std"
//                OpMemoryModel Physical64 OpenCL
//                OpEntryPoint Kernel %64 "test0" %__spirv_BuiltInGlobalInvocationId
//                OpSource OpenCL_C 102000
//                OpName %__spirv_BuiltInGlobalInvocationId "__spirv_BuiltInGlobalInvocationId"
//                OpName %struct_test0_s1 "struct.test0_s1"
//                OpName %struct_test0_s0 "struct.test0_s0"
//                OpName %test0_f1 "test0_f1"
//                OpName %test0 "test0"
//                OpDecorate %__spirv_BuiltInGlobalInvocationId LinkageAttributes "__spirv_BuiltInGlobalInvocationId" Import
//                OpDecorate %__spirv_BuiltInGlobalInvocationId Constant
//                OpDecorate %__spirv_BuiltInGlobalInvocationId BuiltIn GlobalInvocationId
//                OpDecorate %test0_f1 LinkageAttributes "test0_f1" Export
//                OpDecorate %19 FuncParamAttr NoAlias
//                OpDecorate %19 FuncParamAttr Sret
//                OpDecorate %19 Alignment 16
//                OpDecorate %20 FuncParamAttr ByVal
//                OpDecorate %20 Alignment 16
//                OpDecorate %21 FuncParamAttr ByVal
//                OpDecorate %21 Alignment 16
//                OpDecorate %test0 LinkageAttributes "test0" Export
//                OpDecorate %32 Alignment 4
//                OpDecorate %35 Alignment 8
//                OpDecorate %37 Alignment 8
//                OpDecorate %38 Alignment 16
//                OpDecorate %39 Alignment 16
//                OpDecorate %40 Alignment 16
//                OpDecorate %47 Constant
//                OpDecorate %65 Alignment 4
//       %ulong = OpTypeInt 64 0
//        %uint = OpTypeInt 32 0
//       %uchar = OpTypeInt 8 0
//      %ushort = OpTypeInt 16 0
//    %ulong_12 = OpConstant %ulong 12
//    %ulong_14 = OpConstant %ulong 14
//    %ulong_32 = OpConstant %ulong 32
//      %uint_0 = OpConstant %uint 0
//      %uint_2 = OpConstant %uint 2
// %ushort_1000 = OpConstant %ushort 1000
//     %v3ulong = OpTypeVector %ulong 3
// %_ptr_Input_v3ulong = OpTypePointer Input %v3ulong
//        %void = OpTypeVoid
// %_arr_uchar_ulong_12 = OpTypeArray %uchar %ulong_12
// %_arr_uchar_ulong_14 = OpTypeArray %uchar %ulong_14
// %struct_test0_s0 = OpTypeStruct %ushort %_arr_uchar_ulong_14
// %struct_test0_s1 = OpTypeStruct %uint %_arr_uchar_ulong_12 %struct_test0_s0
// %_ptr_Function_struct_test0_s1 = OpTypePointer Function %struct_test0_s1
//          %17 = OpTypeFunction %void %_ptr_Function_struct_test0_s1 %_ptr_Function_struct_test0_s1 %_ptr_Function_struct_test0_s1
// %_ptr_Function_uchar = OpTypePointer Function %uchar
// %_ptr_CrossWorkgroup_uint = OpTypePointer CrossWorkgroup %uint
//          %30 = OpTypeFunction %void %_ptr_CrossWorkgroup_uint
// %_ptr_Function__ptr_CrossWorkgroup_uint = OpTypePointer Function %_ptr_CrossWorkgroup_uint
// %_ptr_Function_ulong = OpTypePointer Function %ulong
// %_arr_uchar_ulong_32 = OpTypeArray %uchar %ulong_32
// %_ptr_UniformConstant__arr_uchar_ulong_32 = OpTypePointer UniformConstant %_arr_uchar_ulong_32
// %_ptr_UniformConstant_uchar = OpTypePointer UniformConstant %uchar
// %_ptr_Function_struct_test0_s0 = OpTypePointer Function %struct_test0_s0
// %_ptr_Function_ushort = OpTypePointer Function %ushort
// %_ptr_Function_uint = OpTypePointer Function %uint
// %__spirv_BuiltInGlobalInvocationId = OpVariable %_ptr_Input_v3ulong Input
//          %45 = OpConstantNull %_arr_uchar_ulong_32
//          %47 = OpVariable %_ptr_UniformConstant__arr_uchar_ulong_32 UniformConstant %45
//    %test0_f1 = OpFunction %void DontInline %17
//          %19 = OpFunctionParameter %_ptr_Function_struct_test0_s1
//          %20 = OpFunctionParameter %_ptr_Function_struct_test0_s1
//          %21 = OpFunctionParameter %_ptr_Function_struct_test0_s1
//          %22 = OpLabel
//          %24 = OpBitcast %_ptr_Function_uchar %20
//          %25 = OpBitcast %_ptr_Function_uchar %21
//                OpCopyMemorySized %24 %25 %ulong_32 Aligned 16
//          %27 = OpBitcast %_ptr_Function_uchar %19
//          %28 = OpBitcast %_ptr_Function_uchar %20
//                OpCopyMemorySized %27 %28 %ulong_32 Aligned 16
//                OpReturn
//                OpFunctionEnd
//       %test0 = OpFunction %void DontInline %30
//          %32 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %33 = OpLabel
//          %35 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %37 = OpVariable %_ptr_Function_ulong Function
//          %38 = OpVariable %_ptr_Function_struct_test0_s1 Function
//          %39 = OpVariable %_ptr_Function_struct_test0_s1 Function
//          %40 = OpVariable %_ptr_Function_struct_test0_s1 Function
//                OpStore %35 %32 Aligned 8
//          %41 = OpLoad %v3ulong %__spirv_BuiltInGlobalInvocationId Aligned 32
//          %42 = OpCompositeExtract %ulong %41 0
//                OpStore %37 %42 Aligned 8
//          %43 = OpBitcast %_ptr_Function_uchar %40
//          %49 = OpBitcast %_ptr_UniformConstant_uchar %47
//                OpCopyMemorySized %43 %49 %ulong_32 Aligned 16
//          %53 = OpInBoundsPtrAccessChain %_ptr_Function_struct_test0_s0 %40 %uint_0 %uint_2
//          %55 = OpInBoundsPtrAccessChain %_ptr_Function_ushort %53 %uint_0 %uint_0
//                OpStore %55 %ushort_1000 Aligned 16
//          %57 = OpFunctionCall %void %test0_f1 %39 %38 %40
//          %59 = OpInBoundsPtrAccessChain %_ptr_Function_uint %39 %uint_0 %uint_0
//          %60 = OpLoad %uint %59 Aligned 16
//          %61 = OpLoad %_ptr_CrossWorkgroup_uint %35 Aligned 8
//          %62 = OpLoad %ulong %37 Aligned 8
//          %63 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %61 %62
//                OpStore %63 %60 Aligned 4
//                OpReturn
//                OpFunctionEnd
//          %64 = OpFunction %void DontInline %30
//          %65 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %66 = OpLabel
//          %67 = OpFunctionCall %void %test0 %65
//                OpReturn
//                OpFunctionEnd
