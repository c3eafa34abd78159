// case        sub_group_scan_exclusive_max/int/unoptimised.box, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      Intel(R) Xeon(R) Processor @ 2.60GHz
// fail        wrong result
// expression  r = sub_group_scan_exclusive_max(x);
// where       lane 0 of work-item 0 (local id 0 of 1 in sub-group 0 of group 0; call 1, inputs: random bits), in groups of 1x1x1
// x in item 0 280535894 (0x10b8a356)
// expected    -2147483648 (0x80000000)
// actual      280535894 (0x10b8a356)
// differ      2 of 6 lanes
// rule        An exclusive scan gives the operation over the values before the work-item's own, in id order, and the operation's identity to the first. [sub-group-functions]
// types       fails with int, uint, long, ulong, float, double, half
// work-items  fails with a single one
// build       fails with -cl-opt-disable; passes with optimisation
// needs       cl_khr_subgroups
// note        the values hold for the sub-groups that this driver chose
// module      made by Debian clang version 15.0.6; its text is at the end of this file
//
// Build it with `cc exclusive_scan_unoptimised_spirv.c -lOpenCL`. It runs on the first device whose name or platform holds its argument, or without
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
    "// sub_group_scan_exclusive_max/int/unoptimised.box\n"
    "kernel void test0(global int* out, global const int* in) {\n"
    "  int r = (int)(0);\n"
    "  const uint items = get_global_size(0) * get_global_size(1) * get_global_size(2);\n"
    "  const uint item = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) + get_global_id(0);\n"
    "  int x = in[item];\n"
    "  r = sub_group_scan_exclusive_max(x);\n"
    "  out[item] = r;\n"
    "  x = in[items + item];\n"
    "  r = sub_group_scan_exclusive_max(x);\n"
    "  out[items + item] = r;\n"
    "}\n";
static const char* options = "-cl-std=CL3.0 -cl-opt-disable";

// The driver gets this, and not the source that it was made from.
static uint32_t module[] = {0x07230203, 0x00010000, 0x0006000e, 0x00000052, 0x00000000, 0x00020011, 0x00000004,
    0x00020011, 0x00000005, 0x00020011, 0x00000006, 0x00020011, 0x0000000b, 0x00020011,
    0x00000012, 0x0005000b, 0x00000001, 0x6e65704f, 0x732e4c43, 0x00006474, 0x0003000e,
    0x00000002, 0x00000002, 0x0007000f, 0x00000006, 0x0000004d, 0x74736574, 0x00000030,
    0x00000005, 0x00000006, 0x00030003, 0x00000003, 0x000493e0, 0x00090005, 0x00000005,
    0x70735f5f, 0x5f767269, 0x6c697542, 0x476e4974, 0x61626f6c, 0x7a69536c, 0x00000065,
    0x000b0005, 0x00000006, 0x70735f5f, 0x5f767269, 0x6c697542, 0x476e4974, 0x61626f6c,
    0x766e496c, 0x7461636f, 0x496e6f69, 0x00000064, 0x00040005, 0x0000000b, 0x74736574,
    0x00000030, 0x000b0047, 0x00000005, 0x00000029, 0x70735f5f, 0x5f767269, 0x6c697542,
    0x476e4974, 0x61626f6c, 0x7a69536c, 0x00000065, 0x00000001, 0x00030047, 0x00000005,
    0x00000016, 0x00040047, 0x00000005, 0x0000000b, 0x0000001f, 0x000d0047, 0x00000006,
    0x00000029, 0x70735f5f, 0x5f767269, 0x6c697542, 0x476e4974, 0x61626f6c, 0x766e496c,
    0x7461636f, 0x496e6f69, 0x00000064, 0x00000001, 0x00030047, 0x00000006, 0x00000016,
    0x00040047, 0x00000006, 0x0000000b, 0x0000001c, 0x00060047, 0x0000000b, 0x00000029,
    0x74736574, 0x00000030, 0x00000000, 0x00040047, 0x0000000c, 0x0000002c, 0x00000004,
    0x00040047, 0x0000000d, 0x0000002c, 0x00000004, 0x00040047, 0x00000010, 0x0000002c,
    0x00000008, 0x00040047, 0x00000011, 0x0000002c, 0x00000008, 0x00040047, 0x00000013,
    0x0000002c, 0x00000004, 0x00040047, 0x00000014, 0x0000002c, 0x00000004, 0x00040047,
    0x00000015, 0x0000002c, 0x00000004, 0x00040047, 0x00000016, 0x0000002c, 0x00000004,
    0x00040047, 0x0000004e, 0x0000002c, 0x00000004, 0x00040047, 0x0000004f, 0x0000002c,
    0x00000004, 0x00040015, 0x00000002, 0x00000040, 0x00000000, 0x00040015, 0x00000008,
    0x00000020, 0x00000000, 0x0004002b, 0x00000008, 0x00000017, 0x00000000, 0x0004002b,
    0x00000008, 0x00000036, 0x00000003, 0x00040017, 0x00000003, 0x00000002, 0x00000003,
    0x00040020, 0x00000004, 0x00000001, 0x00000003, 0x00020013, 0x00000007, 0x00040020,
    0x00000009, 0x00000005, 0x00000008, 0x00050021, 0x0000000a, 0x00000007, 0x00000009,
    0x00000009, 0x00040020, 0x0000000f, 0x00000007, 0x00000009, 0x00040020, 0x00000012,
    0x00000007, 0x00000008, 0x0004003b, 0x00000004, 0x00000005, 0x00000001, 0x0004003b,
    0x00000004, 0x00000006, 0x00000001, 0x00050036, 0x00000007, 0x0000000b, 0x00000002,
    0x0000000a, 0x00030037, 0x00000009, 0x0000000c, 0x00030037, 0x00000009, 0x0000000d,
    0x000200f8, 0x0000000e, 0x0004003b, 0x0000000f, 0x00000010, 0x00000007, 0x0004003b,
    0x0000000f, 0x00000011, 0x00000007, 0x0004003b, 0x00000012, 0x00000013, 0x00000007,
    0x0004003b, 0x00000012, 0x00000014, 0x00000007, 0x0004003b, 0x00000012, 0x00000015,
    0x00000007, 0x0004003b, 0x00000012, 0x00000016, 0x00000007, 0x0005003e, 0x00000010,
    0x0000000c, 0x00000002, 0x00000008, 0x0005003e, 0x00000011, 0x0000000d, 0x00000002,
    0x00000008, 0x0005003e, 0x00000013, 0x00000017, 0x00000002, 0x00000004, 0x0006003d,
    0x00000003, 0x00000018, 0x00000005, 0x00000002, 0x00000020, 0x00050051, 0x00000002,
    0x00000019, 0x00000018, 0x00000000, 0x0006003d, 0x00000003, 0x0000001a, 0x00000005,
    0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x0000001b, 0x0000001a, 0x00000001,
    0x00050084, 0x00000002, 0x0000001c, 0x00000019, 0x0000001b, 0x0006003d, 0x00000003,
    0x0000001d, 0x00000005, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x0000001e,
    0x0000001d, 0x00000002, 0x00050084, 0x00000002, 0x0000001f, 0x0000001c, 0x0000001e,
    0x00040071, 0x00000008, 0x00000020, 0x0000001f, 0x0005003e, 0x00000014, 0x00000020,
    0x00000002, 0x00000004, 0x0006003d, 0x00000003, 0x00000021, 0x00000006, 0x00000002,
    0x00000020, 0x00050051, 0x00000002, 0x00000022, 0x00000021, 0x00000002, 0x0006003d,
    0x00000003, 0x00000023, 0x00000005, 0x00000002, 0x00000020, 0x00050051, 0x00000002,
    0x00000024, 0x00000023, 0x00000001, 0x00050084, 0x00000002, 0x00000025, 0x00000022,
    0x00000024, 0x0006003d, 0x00000003, 0x00000026, 0x00000006, 0x00000002, 0x00000020,
    0x00050051, 0x00000002, 0x00000027, 0x00000026, 0x00000001, 0x00050080, 0x00000002,
    0x00000028, 0x00000025, 0x00000027, 0x0006003d, 0x00000003, 0x00000029, 0x00000005,
    0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x0000002a, 0x00000029, 0x00000000,
    0x00050084, 0x00000002, 0x0000002b, 0x00000028, 0x0000002a, 0x0006003d, 0x00000003,
    0x0000002c, 0x00000006, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x0000002d,
    0x0000002c, 0x00000000, 0x00050080, 0x00000002, 0x0000002e, 0x0000002b, 0x0000002d,
    0x00040071, 0x00000008, 0x0000002f, 0x0000002e, 0x0005003e, 0x00000015, 0x0000002f,
    0x00000002, 0x00000004, 0x0006003d, 0x00000009, 0x00000030, 0x00000011, 0x00000002,
    0x00000008, 0x0006003d, 0x00000008, 0x00000031, 0x00000015, 0x00000002, 0x00000004,
    0x00040071, 0x00000002, 0x00000032, 0x00000031, 0x00050046, 0x00000009, 0x00000033,
    0x00000030, 0x00000032, 0x0006003d, 0x00000008, 0x00000034, 0x00000033, 0x00000002,
    0x00000004, 0x0005003e, 0x00000016, 0x00000034, 0x00000002, 0x00000004, 0x0006003d,
    0x00000008, 0x00000035, 0x00000016, 0x00000002, 0x00000004, 0x0006010f, 0x00000008,
    0x00000037, 0x00000036, 0x00000002, 0x00000035, 0x0005003e, 0x00000013, 0x00000037,
    0x00000002, 0x00000004, 0x0006003d, 0x00000008, 0x00000038, 0x00000013, 0x00000002,
    0x00000004, 0x0006003d, 0x00000009, 0x00000039, 0x00000010, 0x00000002, 0x00000008,
    0x0006003d, 0x00000008, 0x0000003a, 0x00000015, 0x00000002, 0x00000004, 0x00040071,
    0x00000002, 0x0000003b, 0x0000003a, 0x00050046, 0x00000009, 0x0000003c, 0x00000039,
    0x0000003b, 0x0005003e, 0x0000003c, 0x00000038, 0x00000002, 0x00000004, 0x0006003d,
    0x00000009, 0x0000003d, 0x00000011, 0x00000002, 0x00000008, 0x0006003d, 0x00000008,
    0x0000003e, 0x00000014, 0x00000002, 0x00000004, 0x0006003d, 0x00000008, 0x0000003f,
    0x00000015, 0x00000002, 0x00000004, 0x00050080, 0x00000008, 0x00000040, 0x0000003e,
    0x0000003f, 0x00040071, 0x00000002, 0x00000041, 0x00000040, 0x00050046, 0x00000009,
    0x00000042, 0x0000003d, 0x00000041, 0x0006003d, 0x00000008, 0x00000043, 0x00000042,
    0x00000002, 0x00000004, 0x0005003e, 0x00000016, 0x00000043, 0x00000002, 0x00000004,
    0x0006003d, 0x00000008, 0x00000044, 0x00000016, 0x00000002, 0x00000004, 0x0006010f,
    0x00000008, 0x00000045, 0x00000036, 0x00000002, 0x00000044, 0x0005003e, 0x00000013,
    0x00000045, 0x00000002, 0x00000004, 0x0006003d, 0x00000008, 0x00000046, 0x00000013,
    0x00000002, 0x00000004, 0x0006003d, 0x00000009, 0x00000047, 0x00000010, 0x00000002,
    0x00000008, 0x0006003d, 0x00000008, 0x00000048, 0x00000014, 0x00000002, 0x00000004,
    0x0006003d, 0x00000008, 0x00000049, 0x00000015, 0x00000002, 0x00000004, 0x00050080,
    0x00000008, 0x0000004a, 0x00000048, 0x00000049, 0x00040071, 0x00000002, 0x0000004b,
    0x0000004a, 0x00050046, 0x00000009, 0x0000004c, 0x00000047, 0x0000004b, 0x0005003e,
    0x0000004c, 0x00000046, 0x00000002, 0x00000004, 0x000100fd, 0x00010038, 0x00050036,
    0x00000007, 0x0000004d, 0x00000002, 0x0000000a, 0x00030037, 0x00000009, 0x0000004e,
    0x00030037, 0x00000009, 0x0000004f, 0x000200f8, 0x00000050, 0x00060039, 0x00000007,
    0x00000051, 0x0000000b, 0x0000004e, 0x0000004f, 0x000100fd, 0x00010038};

static int32_t buffer0[] = {2147483647, 2147483647};
static int32_t expected0[] = {-2147483648, -2147483648};
static int32_t buffer1[] = {280535894, -1};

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
  cl_mem buffers[2];
  CHECK(queue = clCreateCommandQueue(context, device, 0, &error));
  CHECK(kernel = clCreateKernel(program, "test0", &error));
  CHECK(buffers[0] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer0, buffer0, &error));
  CHECK(buffers[1] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer1, buffer1, &error));
  CHECK(error = clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffers[0]));
  CHECK(error = clSetKernelArg(kernel, 1, sizeof(cl_mem), &buffers[1]));

  const size_t offset[] = {0, 0, 0}, global[] = {1, 1, 1}, local[] = {1, 1, 1};
  CHECK(error = clEnqueueNDRangeKernel(queue, kernel, 3, offset, global, local, 0, NULL, NULL));
  CHECK(error = clFinish(queue));
  static const struct allowance allowed0[] = {{SIZE_MAX, 0, 0}};
  failures += compare(queue, buffers[0], "buffer0", expected0, sizeof expected0, 4, allowed0);

  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}

// ; SPIR-V
// ; Version: 1.0
// ; Generator: Khronos LLVM/SPIR-V Translator; 14
// ; Bound: 82
// ; Schema: 0
//                OpCapability Addresses
//                OpCapability Linkage
//                OpCapability Kernel
//                OpCapability Int64
//                OpCapability Groups
//           %1 = OpExtInstImport "OpenCL.std"
//                OpMemoryModel Physical64 OpenCL
//                OpEntryPoint Kernel %77 "test0" %__spirv_BuiltInGlobalSize %__spirv_BuiltInGlobalInvocationId
//                OpSource OpenCL_C 300000
//                OpName %__spirv_BuiltInGlobalSize "__spirv_BuiltInGlobalSize"
//                OpName %__spirv_BuiltInGlobalInvocationId "__spirv_BuiltInGlobalInvocationId"
//                OpName %test0 "test0"
//                OpDecorate %__spirv_BuiltInGlobalSize LinkageAttributes "__spirv_BuiltInGlobalSize" Import
//                OpDecorate %__spirv_BuiltInGlobalSize Constant
//                OpDecorate %__spirv_BuiltInGlobalSize BuiltIn GlobalSize
//                OpDecorate %__spirv_BuiltInGlobalInvocationId LinkageAttributes "__spirv_BuiltInGlobalInvocationId" Import
//                OpDecorate %__spirv_BuiltInGlobalInvocationId Constant
//                OpDecorate %__spirv_BuiltInGlobalInvocationId BuiltIn GlobalInvocationId
//                OpDecorate %test0 LinkageAttributes "test0" Export
//                OpDecorate %12 Alignment 4
//                OpDecorate %13 Alignment 4
//                OpDecorate %16 Alignment 8
//                OpDecorate %17 Alignment 8
//                OpDecorate %19 Alignment 4
//                OpDecorate %20 Alignment 4
//                OpDecorate %21 Alignment 4
//                OpDecorate %22 Alignment 4
//                OpDecorate %78 Alignment 4
//                OpDecorate %79 Alignment 4
//       %ulong = OpTypeInt 64 0
//        %uint = OpTypeInt 32 0
//      %uint_0 = OpConstant %uint 0
//      %uint_3 = OpConstant %uint 3
//     %v3ulong = OpTypeVector %ulong 3
// %_ptr_Input_v3ulong = OpTypePointer Input %v3ulong
//        %void = OpTypeVoid
// %_ptr_CrossWorkgroup_uint = OpTypePointer CrossWorkgroup %uint
//          %10 = OpTypeFunction %void %_ptr_CrossWorkgroup_uint %_ptr_CrossWorkgroup_uint
// %_ptr_Function__ptr_CrossWorkgroup_uint = OpTypePointer Function %_ptr_CrossWorkgroup_uint
// %_ptr_Function_uint = OpTypePointer Function %uint
// %__spirv_BuiltInGlobalSize = OpVariable %_ptr_Input_v3ulong Input
// %__spirv_BuiltInGlobalInvocationId = OpVariable %_ptr_Input_v3ulong Input
//       %test0 = OpFunction %void DontInline %10
//          %12 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %13 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %14 = OpLabel
//          %16 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %17 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uint Function
//          %19 = OpVariable %_ptr_Function_uint Function
//          %20 = OpVariable %_ptr_Function_uint Function
//          %21 = OpVariable %_ptr_Function_uint Function
//          %22 = OpVariable %_ptr_Function_uint Function
//                OpStore %16 %12 Aligned 8
//                OpStore %17 %13 Aligned 8
//                OpStore %19 %uint_0 Aligned 4
//          %24 = OpLoad %v3ulong %__spirv_BuiltInGlobalSize Aligned 32
//          %25 = OpCompositeExtract %ulong %24 0
//          %26 = OpLoad %v3ulong %__spirv_BuiltInGlobalSize Aligned 32
//          %27 = OpCompositeExtract %ulong %26 1
//          %28 = OpIMul %ulong %25 %27
//          %29 = OpLoad %v3ulong %__spirv_BuiltInGlobalSize Aligned 32
//          %30 = OpCompositeExtract %ulong %29 2
//          %31 = OpIMul %ulong %28 %30
//          %32 = OpUConvert %uint %31
//                OpStore %20 %32 Aligned 4
//          %33 = OpLoad %v3ulong %__spirv_BuiltInGlobalInvocationId Aligned 32
//          %34 = OpCompositeExtract %ulong %33 2
//          %35 = OpLoad %v3ulong %__spirv_BuiltInGlobalSize Aligned 32
//          %36 = OpCompositeExtract %ulong %35 1
//          %37 = OpIMul %ulong %34 %36
//          %38 = OpLoad %v3ulong %__spirv_BuiltInGlobalInvocationId Aligned 32
//          %39 = OpCompositeExtract %ulong %38 1
//          %40 = OpIAdd %ulong %37 %39
//          %41 = OpLoad %v3ulong %__spirv_BuiltInGlobalSize Aligned 32
//          %42 = OpCompositeExtract %ulong %41 0
//          %43 = OpIMul %ulong %40 %42
//          %44 = OpLoad %v3ulong %__spirv_BuiltInGlobalInvocationId Aligned 32
//          %45 = OpCompositeExtract %ulong %44 0
//          %46 = OpIAdd %ulong %43 %45
//          %47 = OpUConvert %uint %46
//                OpStore %21 %47 Aligned 4
//          %48 = OpLoad %_ptr_CrossWorkgroup_uint %17 Aligned 8
//          %49 = OpLoad %uint %21 Aligned 4
//          %50 = OpUConvert %ulong %49
//          %51 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %48 %50
//          %52 = OpLoad %uint %51 Aligned 4
//                OpStore %22 %52 Aligned 4
//          %53 = OpLoad %uint %22 Aligned 4
//          %55 = OpGroupSMax %uint %uint_3 ExclusiveScan %53
//                OpStore %19 %55 Aligned 4
//          %56 = OpLoad %uint %19 Aligned 4
//          %57 = OpLoad %_ptr_CrossWorkgroup_uint %16 Aligned 8
//          %58 = OpLoad %uint %21 Aligned 4
//          %59 = OpUConvert %ulong %58
//          %60 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %57 %59
//                OpStore %60 %56 Aligned 4
//          %61 = OpLoad %_ptr_CrossWorkgroup_uint %17 Aligned 8
//          %62 = OpLoad %uint %20 Aligned 4
//          %63 = OpLoad %uint %21 Aligned 4
//          %64 = OpIAdd %uint %62 %63
//          %65 = OpUConvert %ulong %64
//          %66 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %61 %65
//          %67 = OpLoad %uint %66 Aligned 4
//                OpStore %22 %67 Aligned 4
//          %68 = OpLoad %uint %22 Aligned 4
//          %69 = OpGroupSMax %uint %uint_3 ExclusiveScan %68
//                OpStore %19 %69 Aligned 4
//          %70 = OpLoad %uint %19 Aligned 4
//          %71 = OpLoad %_ptr_CrossWorkgroup_uint %16 Aligned 8
//          %72 = OpLoad %uint %20 Aligned 4
//          %73 = OpLoad %uint %21 Aligned 4
//          %74 = OpIAdd %uint %72 %73
//          %75 = OpUConvert %ulong %74
//          %76 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uint %71 %75
//                OpStore %76 %70 Aligned 4
//                OpReturn
//                OpFunctionEnd
//          %77 = OpFunction %void DontInline %10
//          %78 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %79 = OpFunctionParameter %_ptr_CrossWorkgroup_uint
//          %80 = OpLabel
//          %81 = OpFunctionCall %void %test0 %78 %79
//                OpReturn
//                OpFunctionEnd
