// case        sincos/double/second.loop, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      Intel(R) Xeon(R) Processor @ 2.60GHz
// fail        wrong result
// expression  double second; (sincos(a, &second), second)
// where       lane 0 of work-item 2 (the last of 2 results), in groups of 8
// a           1 (0x3ff0000000000000)
// a           inf (0x7ff0000000000000)
// expected    nan (0x7ff8000000000000)
// accepted    any NaN
// actual      1 (0x3ff0000000000000)
// differ      3 of 8 lanes
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with double; passes with double2, double3, double4, double8, double16
// types       fails with float and with double; passes with half
// operands    passes with all from buffers and with all literal
// work-items  fails with 8 in groups of 8, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_fp64
// module      made by Debian clang version 15.0.6; its text is at the end of this file
//
// Build it with `cc sincos_in_uneven_loop_spirv.c -lOpenCL`. It runs on the first device whose name or platform holds its argument, or without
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
    "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n"
    "\n"
    "// sincos/double/second.loop\n"
    "kernel void test0(global double* out, global const double* in_a) {\n"
    "  const size_t id = get_global_id(0);\n"
    "  {\n"
    "    double folded = ((double)0x1.68p+6);\n"
    "    for (uint trip = 0; trip * trip < (uint)id % 64; ++trip) {\n"
    "      const size_t at = (id + trip) % 8;\n"
    "      const double a = in_a[at];\n"
    "      double second;\n"
    "      folded = (sincos(a, &second), second);\n"
    "    }\n"
    "    out[id] = folded;\n"
    "  }\n"
    "}\n";
static const char* options = "-cl-std=CL1.2";

// The driver gets this, and not the source that it was made from.
static uint32_t module[] = {0x07230203, 0x00010000, 0x0006000e, 0x00000045, 0x00000000, 0x00020011, 0x00000004,
    0x00020011, 0x00000005, 0x00020011, 0x00000006, 0x00020011, 0x0000000a, 0x00020011,
    0x0000000b, 0x0005000b, 0x00000001, 0x6e65704f, 0x732e4c43, 0x00006474, 0x0003000e,
    0x00000002, 0x00000002, 0x0006000f, 0x00000006, 0x00000040, 0x74736574, 0x00000030,
    0x00000005, 0x00030003, 0x00000003, 0x00018e70, 0x000b0005, 0x00000005, 0x70735f5f,
    0x5f767269, 0x6c697542, 0x476e4974, 0x61626f6c, 0x766e496c, 0x7461636f, 0x496e6f69,
    0x00000064, 0x00040005, 0x0000000a, 0x74736574, 0x00000030, 0x000d0047, 0x00000005,
    0x00000029, 0x70735f5f, 0x5f767269, 0x6c697542, 0x476e4974, 0x61626f6c, 0x766e496c,
    0x7461636f, 0x496e6f69, 0x00000064, 0x00000001, 0x00030047, 0x00000005, 0x00000016,
    0x00040047, 0x00000005, 0x0000000b, 0x0000001c, 0x00060047, 0x0000000a, 0x00000029,
    0x74736574, 0x00000030, 0x00000000, 0x00040047, 0x0000000b, 0x0000002c, 0x00000008,
    0x00040047, 0x0000000c, 0x0000002c, 0x00000008, 0x00040047, 0x00000013, 0x0000002c,
    0x00000008, 0x00040047, 0x00000014, 0x0000002c, 0x00000008, 0x00040047, 0x00000016,
    0x0000002c, 0x00000008, 0x00040047, 0x00000018, 0x0000002c, 0x00000008, 0x00040047,
    0x0000001b, 0x0000002c, 0x00000004, 0x00040047, 0x0000001c, 0x0000002c, 0x00000008,
    0x00040047, 0x0000001d, 0x0000002c, 0x00000008, 0x00040047, 0x0000001e, 0x0000002c,
    0x00000008, 0x00040047, 0x00000041, 0x0000002c, 0x00000008, 0x00040047, 0x00000042,
    0x0000002c, 0x00000008, 0x00040015, 0x00000002, 0x00000040, 0x00000000, 0x00040015,
    0x00000019, 0x00000020, 0x00000000, 0x0004002b, 0x00000019, 0x00000022, 0x00000000,
    0x0004002b, 0x00000019, 0x00000028, 0x00000040, 0x0005002b, 0x00000002, 0x00000030,
    0x00000008, 0x00000000, 0x0004002b, 0x00000019, 0x0000003a, 0x00000001, 0x00040017,
    0x00000003, 0x00000002, 0x00000003, 0x00040020, 0x00000004, 0x00000001, 0x00000003,
    0x00020013, 0x00000006, 0x00030016, 0x00000007, 0x00000040, 0x00040020, 0x00000008,
    0x00000005, 0x00000007, 0x00050021, 0x00000009, 0x00000006, 0x00000008, 0x00000008,
    0x00040020, 0x00000012, 0x00000007, 0x00000008, 0x00040020, 0x00000015, 0x00000007,
    0x00000002, 0x00040020, 0x00000017, 0x00000007, 0x00000007, 0x00040020, 0x0000001a,
    0x00000007, 0x00000019, 0x00020014, 0x0000002a, 0x0004003b, 0x00000004, 0x00000005,
    0x00000001, 0x0005002b, 0x00000007, 0x00000021, 0x00000000, 0x40568000, 0x00050036,
    0x00000006, 0x0000000a, 0x00000002, 0x00000009, 0x00030037, 0x00000008, 0x0000000b,
    0x00030037, 0x00000008, 0x0000000c, 0x000200f8, 0x0000000d, 0x0004003b, 0x00000012,
    0x00000013, 0x00000007, 0x0004003b, 0x00000012, 0x00000014, 0x00000007, 0x0004003b,
    0x00000015, 0x00000016, 0x00000007, 0x0004003b, 0x00000017, 0x00000018, 0x00000007,
    0x0004003b, 0x0000001a, 0x0000001b, 0x00000007, 0x0004003b, 0x00000015, 0x0000001c,
    0x00000007, 0x0004003b, 0x00000017, 0x0000001d, 0x00000007, 0x0004003b, 0x00000017,
    0x0000001e, 0x00000007, 0x0005003e, 0x00000013, 0x0000000b, 0x00000002, 0x00000008,
    0x0005003e, 0x00000014, 0x0000000c, 0x00000002, 0x00000008, 0x0006003d, 0x00000003,
    0x0000001f, 0x00000005, 0x00000002, 0x00000020, 0x00050051, 0x00000002, 0x00000020,
    0x0000001f, 0x00000000, 0x0005003e, 0x00000016, 0x00000020, 0x00000002, 0x00000008,
    0x0005003e, 0x00000018, 0x00000021, 0x00000002, 0x00000008, 0x0005003e, 0x0000001b,
    0x00000022, 0x00000002, 0x00000004, 0x000200f9, 0x0000000e, 0x000200f8, 0x0000000e,
    0x0006003d, 0x00000019, 0x00000023, 0x0000001b, 0x00000002, 0x00000004, 0x0006003d,
    0x00000019, 0x00000024, 0x0000001b, 0x00000002, 0x00000004, 0x00050084, 0x00000019,
    0x00000025, 0x00000023, 0x00000024, 0x0006003d, 0x00000002, 0x00000026, 0x00000016,
    0x00000002, 0x00000008, 0x00040071, 0x00000019, 0x00000027, 0x00000026, 0x00050089,
    0x00000019, 0x00000029, 0x00000027, 0x00000028, 0x000500b0, 0x0000002a, 0x0000002b,
    0x00000025, 0x00000029, 0x000400fa, 0x0000002b, 0x0000000f, 0x00000011, 0x000200f8,
    0x0000000f, 0x0006003d, 0x00000002, 0x0000002c, 0x00000016, 0x00000002, 0x00000008,
    0x0006003d, 0x00000019, 0x0000002d, 0x0000001b, 0x00000002, 0x00000004, 0x00040071,
    0x00000002, 0x0000002e, 0x0000002d, 0x00050080, 0x00000002, 0x0000002f, 0x0000002c,
    0x0000002e, 0x00050089, 0x00000002, 0x00000031, 0x0000002f, 0x00000030, 0x0005003e,
    0x0000001c, 0x00000031, 0x00000002, 0x00000008, 0x0006003d, 0x00000008, 0x00000032,
    0x00000014, 0x00000002, 0x00000008, 0x0006003d, 0x00000002, 0x00000033, 0x0000001c,
    0x00000002, 0x00000008, 0x00050046, 0x00000008, 0x00000034, 0x00000032, 0x00000033,
    0x0006003d, 0x00000007, 0x00000035, 0x00000034, 0x00000002, 0x00000008, 0x0005003e,
    0x0000001d, 0x00000035, 0x00000002, 0x00000008, 0x0006003d, 0x00000007, 0x00000036,
    0x0000001d, 0x00000002, 0x00000008, 0x0007000c, 0x00000007, 0x00000037, 0x00000001,
    0x0000003a, 0x00000036, 0x0000001e, 0x0006003d, 0x00000007, 0x00000038, 0x0000001e,
    0x00000002, 0x00000008, 0x0005003e, 0x00000018, 0x00000038, 0x00000002, 0x00000008,
    0x000200f9, 0x00000010, 0x000200f8, 0x00000010, 0x0006003d, 0x00000019, 0x00000039,
    0x0000001b, 0x00000002, 0x00000004, 0x00050080, 0x00000019, 0x0000003b, 0x00000039,
    0x0000003a, 0x0005003e, 0x0000001b, 0x0000003b, 0x00000002, 0x00000004, 0x000200f9,
    0x0000000e, 0x000200f8, 0x00000011, 0x0006003d, 0x00000007, 0x0000003c, 0x00000018,
    0x00000002, 0x00000008, 0x0006003d, 0x00000008, 0x0000003d, 0x00000013, 0x00000002,
    0x00000008, 0x0006003d, 0x00000002, 0x0000003e, 0x00000016, 0x00000002, 0x00000008,
    0x00050046, 0x00000008, 0x0000003f, 0x0000003d, 0x0000003e, 0x0005003e, 0x0000003f,
    0x0000003c, 0x00000002, 0x00000008, 0x000100fd, 0x00010038, 0x00050036, 0x00000006,
    0x00000040, 0x00000002, 0x00000009, 0x00030037, 0x00000008, 0x00000041, 0x00030037,
    0x00000008, 0x00000042, 0x000200f8, 0x00000043, 0x00060039, 0x00000006, 0x00000044,
    0x0000000a, 0x00000041, 0x00000042, 0x000100fd, 0x00010038};

static uint64_t buffer0[] = {0xbfa97fffffffffff, 0xc00fffffffffffff, 0x8007ffffffffffff, 0x8007ffffffffffff, 0xc01eb5d7f04af973,
    0xc013ead7f9a482af, 0xc00fffffffffffff, 0xc00fffffffffffff};
static uint64_t expected0[] = {0x4056800000000000, 0x3ff0000000000000, 0x7ff8000000000000, 0x7ff8000000000000, 0x3fe14a280fb5068c,
    0x3fec1528065b7d50, 0x3ff0000000000000, 0x3ff0000000000000};
static uint64_t buffer1[] = {0x0000000000000000, 0x8000000000000000, 0x3ff0000000000000, 0x7ff0000000000000, 0x7ff8000000000000,
    0xbff0000000000000, 0x7fefffffffffffff, 0x3fe0000000000000};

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

  const size_t offset[] = {0, 0, 0}, global[] = {8, 1, 1}, local[] = {8, 1, 1};
  CHECK(error = clEnqueueNDRangeKernel(queue, kernel, 1, offset, global, local, 0, NULL, NULL));
  CHECK(error = clFinish(queue));
  static const struct allowance allowed0[] = {{2, 0x7ff0000000000001, 0x7fffffffffffffff}, {2, 0xfff0000000000001, 0xffffffffffffffff},
    {3, 0x7ff0000000000001, 0x7fffffffffffffff}, {3, 0xfff0000000000001, 0xffffffffffffffff},
    {4, 0x3fe14a280fb50688, 0x3fe14a280fb5068f}, {5, 0x3fec1528065b7d4c, 0x3fec1528065b7d53},
    {SIZE_MAX, 0, 0}};
  failures += compare(queue, buffers[0], "buffer0", expected0, sizeof expected0, 8, allowed0);

  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}

// ; SPIR-V
// ; Version: 1.0
// ; Generator: Khronos LLVM/SPIR-V Translator; 14
// ; Bound: 69
// ; Schema: 0
//                OpCapability Addresses
//                OpCapability Linkage
//                OpCapability Kernel
//                OpCapability Float64
//                OpCapability Int64
//           %1 = OpExtInstImport "OpenCL.std"
//                OpMemoryModel Physical64 OpenCL
//                OpEntryPoint Kernel %64 "test0" %__spirv_BuiltInGlobalInvocationId
//                OpSource OpenCL_C 102000
//                OpName %__spirv_BuiltInGlobalInvocationId "__spirv_BuiltInGlobalInvocationId"
//                OpName %test0 "test0"
//                OpDecorate %__spirv_BuiltInGlobalInvocationId LinkageAttributes "__spirv_BuiltInGlobalInvocationId" Import
//                OpDecorate %__spirv_BuiltInGlobalInvocationId Constant
//                OpDecorate %__spirv_BuiltInGlobalInvocationId BuiltIn GlobalInvocationId
//                OpDecorate %test0 LinkageAttributes "test0" Export
//                OpDecorate %11 Alignment 8
//                OpDecorate %12 Alignment 8
//                OpDecorate %19 Alignment 8
//                OpDecorate %20 Alignment 8
//                OpDecorate %22 Alignment 8
//                OpDecorate %24 Alignment 8
//                OpDecorate %27 Alignment 4
//                OpDecorate %28 Alignment 8
//                OpDecorate %29 Alignment 8
//                OpDecorate %30 Alignment 8
//                OpDecorate %65 Alignment 8
//                OpDecorate %66 Alignment 8
//       %ulong = OpTypeInt 64 0
//        %uint = OpTypeInt 32 0
//      %uint_0 = OpConstant %uint 0
//     %uint_64 = OpConstant %uint 64
//     %ulong_8 = OpConstant %ulong 8
//      %uint_1 = OpConstant %uint 1
//     %v3ulong = OpTypeVector %ulong 3
// %_ptr_Input_v3ulong = OpTypePointer Input %v3ulong
//        %void = OpTypeVoid
//      %double = OpTypeFloat 64
// %_ptr_CrossWorkgroup_double = OpTypePointer CrossWorkgroup %double
//           %9 = OpTypeFunction %void %_ptr_CrossWorkgroup_double %_ptr_CrossWorkgroup_double
// %_ptr_Function__ptr_CrossWorkgroup_double = OpTypePointer Function %_ptr_CrossWorkgroup_double
// %_ptr_Function_ulong = OpTypePointer Function %ulong
// %_ptr_Function_double = OpTypePointer Function %double
// %_ptr_Function_uint = OpTypePointer Function %uint
//        %bool = OpTypeBool
// %__spirv_BuiltInGlobalInvocationId = OpVariable %_ptr_Input_v3ulong Input
//   %double_90 = OpConstant %double 90
//       %test0 = OpFunction %void DontInline %9
//          %11 = OpFunctionParameter %_ptr_CrossWorkgroup_double
//          %12 = OpFunctionParameter %_ptr_CrossWorkgroup_double
//          %13 = OpLabel
//          %19 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_double Function
//          %20 = OpVariable %_ptr_Function__ptr_CrossWorkgroup_double Function
//          %22 = OpVariable %_ptr_Function_ulong Function
//          %24 = OpVariable %_ptr_Function_double Function
//          %27 = OpVariable %_ptr_Function_uint Function
//          %28 = OpVariable %_ptr_Function_ulong Function
//          %29 = OpVariable %_ptr_Function_double Function
//          %30 = OpVariable %_ptr_Function_double Function
//                OpStore %19 %11 Aligned 8
//                OpStore %20 %12 Aligned 8
//          %31 = OpLoad %v3ulong %__spirv_BuiltInGlobalInvocationId Aligned 32
//          %32 = OpCompositeExtract %ulong %31 0
//                OpStore %22 %32 Aligned 8
//                OpStore %24 %double_90 Aligned 8
//                OpStore %27 %uint_0 Aligned 4
//                OpBranch %14
//          %14 = OpLabel
//          %35 = OpLoad %uint %27 Aligned 4
//          %36 = OpLoad %uint %27 Aligned 4
//          %37 = OpIMul %uint %35 %36
//          %38 = OpLoad %ulong %22 Aligned 8
//          %39 = OpUConvert %uint %38
//          %41 = OpUMod %uint %39 %uint_64
//          %43 = OpULessThan %bool %37 %41
//                OpBranchConditional %43 %15 %17
//          %15 = OpLabel
//          %44 = OpLoad %ulong %22 Aligned 8
//          %45 = OpLoad %uint %27 Aligned 4
//          %46 = OpUConvert %ulong %45
//          %47 = OpIAdd %ulong %44 %46
//          %49 = OpUMod %ulong %47 %ulong_8
//                OpStore %28 %49 Aligned 8
//          %50 = OpLoad %_ptr_CrossWorkgroup_double %20 Aligned 8
//          %51 = OpLoad %ulong %28 Aligned 8
//          %52 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_double %50 %51
//          %53 = OpLoad %double %52 Aligned 8
//                OpStore %29 %53 Aligned 8
//          %54 = OpLoad %double %29 Aligned 8
//          %55 = OpExtInst %double %1 sincos %54 %30
//          %56 = OpLoad %double %30 Aligned 8
//                OpStore %24 %56 Aligned 8
//                OpBranch %16
//          %16 = OpLabel
//          %57 = OpLoad %uint %27 Aligned 4
//          %59 = OpIAdd %uint %57 %uint_1
//                OpStore %27 %59 Aligned 4
//                OpBranch %14
//          %17 = OpLabel
//          %60 = OpLoad %double %24 Aligned 8
//          %61 = OpLoad %_ptr_CrossWorkgroup_double %19 Aligned 8
//          %62 = OpLoad %ulong %22 Aligned 8
//          %63 = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_double %61 %62
//                OpStore %63 %60 Aligned 8
//                OpReturn
//                OpFunctionEnd
//          %64 = OpFunction %void DontInline %9
//          %65 = OpFunctionParameter %_ptr_CrossWorkgroup_double
//          %66 = OpFunctionParameter %_ptr_CrossWorkgroup_double
//          %67 = OpLabel
//          %68 = OpFunctionCall %void %test0 %65 %66
//                OpReturn
//                OpFunctionEnd
