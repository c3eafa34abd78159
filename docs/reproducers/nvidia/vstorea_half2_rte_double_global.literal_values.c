// case        vstorea_half2_rte/double/global.literal_values, reduced by clgauntlet 0.1.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H100 80GB HBM3
// fail        wrong result
// expression  vstorea_half2_rte(in[0], 0, m);
//             vstorea_half2_rte(in[1], 1, m);
//             vstorea_half2_rte(in[2], 2, m);
//             vstorea_half2_rte(in[3], 3, m);
//             vstorea_half2_rte(in[4], 4, m);
//             vstorea_half2_rte(in[5], 5, m);
//             vstorea_half2_rte(in[6], 6, m);
//             vstorea_half2_rte(in[7], 7, m);
//             vstorea_half2_rte(in[8], 8, m);
//             vstorea_half2_rte(in[9], 9, m);
//             vstorea_half2_rte(in[10], 10, m);
//             vstorea_half2_rte(in[11], 11, m);
//             vstorea_half2_rte(in[12], 12, m);
//             vstorea_half2_rte(in[13], 13, m);
//             vstorea_half2_rte(in[14], 14, m);
//             vstorea_half2_rte(in[15], 15, m);
//             vstorea_half2_rte(in[16], 16, m);
//             vstorea_half2_rte(in[17], 17, m);
//             vstorea_half2_rte(in[18], 18, m);
//             vstorea_half2_rte(in[19], 19, m);
//             vstorea_half2_rte(in[20], 20, m);
//             vstorea_half2_rte(in[21], 21, m);
//             vstorea_half2_rte(in[22], 22, m);
//             vstorea_half2_rte(in[23], 23, m);
//             vstorea_half2_rte(in[24], 24, m);
//             vstorea_half2_rte(in[25], 25, m);
//             vstorea_half2_rte(in[26], 26, m);
//             vstorea_half2_rte(in[27], 27, m);
//             vstorea_half2_rte(in[28], 28, m);
//             vstorea_half2_rte(in[29], 29, m);
//             vstorea_half2_rte(in[30], 30, m);
//             vstorea_half2_rte(in[31], 31, m);
// where       lane 0 of work-item 0, in groups of 1
// place in m  52 (0x00000034)
// place in in 52 (0x00000034)
// value       6.106495857238768e-05 (0x3f1001ffffffffff)
// expected    6.103515625e-05 (0x0400)
// actual      65504 (0x7bff)
// differ      3 of 64 lanes
// rule        Each lane is rounded once to half, in the named mode or else to nearest even. [vector-data-load-and-store-functions]
// types       fails with double; passes with float
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_fp64, cl_khr_byte_addressable_store
// note        there is no piglit file: that format cannot express denormal halves beside a NaN or either zero
//
// Build it with `cc vstorea_half2_rte_double_global.literal_values.c -lOpenCL`. It runs on the first device whose name or platform holds its argument, or without
// one on the first GPU, else the first device. It exits with 0 if all is right, 1 if not, and 2 if it cannot run.

#define _DEFAULT_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char* source =
    "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n"
    "#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable\n"
    "\n"
    "// vstorea_half2_rte/double/global.literal_values\n"
    "kernel void test0(\n"
    "    global ushort2* m_0) {\n"
    "  const size_t i = get_global_id(0), lid = get_local_id(0), size = get_local_size(0), first = i - lid;\n"
    "  {\n"
    "    const double2 in[] = {as_double2((ulong2)(0x3ff0020000000000, 0xbff0060000000000)), as_double2((ulong2)(0x40effe0000000000, 0xc0effe0000000000)), as_double2((ulong2)(0x3e60000000000000, 0xbe60000000000000)), as_double2((ulong2)(0x3f0ffc0000000000, 0xbf0ffc0000000000)), as_double2((ulong2)(0x7ff0000000000000, 0xfff0000000000000)), as_double2((ulong2)(0x3e78000000000000, 0xbe78000000000000)), as_double2((ulong2)(0x3f10020000000000, 0xbf10020000000000)), as_double2((ulong2)(0x3feffe0000000000, 0xbfeffe0000000000)), as_double2((ulong2)(0x3ff0060000000000, 0xbff0020000000000)), as_double2((ulong2)(0x7ff80000000001ff, 0xfff80000000003fe)), as_double2((ulong2)(0x3ff0020000000001, 0xbff0060000000001)), as_double2((ulong2)(0x40effe0000000001, 0xc0effe0000000001)), as_double2((ulong2)(0x3e60000000000001, 0xbe60000000000001)), as_double2((ulong2)(0x3f0ffc0000000001, 0xbf0ffc0000000001)), as_double2((ulong2)(0x7fffffffffffffff, 0xffffffffffffffff)), as_double2((ulong2)(0x3e78000000000001, 0xbe78000000000001)), as_double2((ulong2)(0x3f10020000000001, 0xbf10020000000001)), as_double2((ulong2)(0x3feffe0000000001, 0xbfeffe0000000001)), as_double2((ulong2)(0x3ff0060000000001, 0xbff0020000000001)), as_double2((ulong2)(0x7ffffffffffffdff, 0xfffffffffffffc00)), as_double2((ulong2)(0x3ff001ffffffffff, 0xbff005ffffffffff)), as_double2((ulong2)(0x40effdffffffffff, 0xc0effdffffffffff)), as_double2((ulong2)(0x3e5fffffffffffff, 0xbe5fffffffffffff)), as_double2((ulong2)(0x3f0ffbffffffffff, 0xbf0ffbffffffffff)), as_double2((ulong2)(0x7fefffffffffffff, 0xffefffffffffffff)), as_double2((ulong2)(0x3e77ffffffffffff, 0xbe77ffffffffffff)), as_double2((ulong2)(0x3f1001ffffffffff, 0xbf1001ffffffffff)), as_double2((ulong2)(0x3feffdffffffffff, 0xbfeffdffffffffff)), as_double2((ulong2)(0x3ff005ffffffffff, 0xbff001ffffffffff)), as_double2((ulong2)(0x7feffffffffffdff, 0xffeffffffffffc00)), as_double2((ulong2)(0x3ff0000000000000, 0xbff0040000000000)), as_double2((ulong2)(0x40effc0000000000, 0xc0effc0000000000))};\n"
    "    global half* m = (global half*)(m_0 + 32 + i * 32);\n"
    "    vstorea_half2_rte(in[0], 0, m);\n"
    "    vstorea_half2_rte(in[1], 1, m);\n"
    "    vstorea_half2_rte(in[2], 2, m);\n"
    "    vstorea_half2_rte(in[3], 3, m);\n"
    "    vstorea_half2_rte(in[4], 4, m);\n"
    "    vstorea_half2_rte(in[5], 5, m);\n"
    "    vstorea_half2_rte(in[6], 6, m);\n"
    "    vstorea_half2_rte(in[7], 7, m);\n"
    "    vstorea_half2_rte(in[8], 8, m);\n"
    "    vstorea_half2_rte(in[9], 9, m);\n"
    "    vstorea_half2_rte(in[10], 10, m);\n"
    "    vstorea_half2_rte(in[11], 11, m);\n"
    "    vstorea_half2_rte(in[12], 12, m);\n"
    "    vstorea_half2_rte(in[13], 13, m);\n"
    "    vstorea_half2_rte(in[14], 14, m);\n"
    "    vstorea_half2_rte(in[15], 15, m);\n"
    "    vstorea_half2_rte(in[16], 16, m);\n"
    "    vstorea_half2_rte(in[17], 17, m);\n"
    "    vstorea_half2_rte(in[18], 18, m);\n"
    "    vstorea_half2_rte(in[19], 19, m);\n"
    "    vstorea_half2_rte(in[20], 20, m);\n"
    "    vstorea_half2_rte(in[21], 21, m);\n"
    "    vstorea_half2_rte(in[22], 22, m);\n"
    "    vstorea_half2_rte(in[23], 23, m);\n"
    "    vstorea_half2_rte(in[24], 24, m);\n"
    "    vstorea_half2_rte(in[25], 25, m);\n"
    "    vstorea_half2_rte(in[26], 26, m);\n"
    "    vstorea_half2_rte(in[27], 27, m);\n"
    "    vstorea_half2_rte(in[28], 28, m);\n"
    "    vstorea_half2_rte(in[29], 29, m);\n"
    "    vstorea_half2_rte(in[30], 30, m);\n"
    "    vstorea_half2_rte(in[31], 31, m);\n"
    "  }\n"
    "}\n";
static const char* options = "-cl-std=CL1.2";

static uint16_t buffer0[] = {0xaca5, 0xbab3, 0xc8c1, 0xd6cf, 0xe4dd, 0xf2eb, 0x00f9, 0x0e07, 0x1c15, 0x2a23, 0x3831,
    0x463f, 0x544d, 0x625b, 0x7069, 0x7e77, 0x8c85, 0x9a93, 0xa8a1, 0xb6af, 0xc4bd, 0xd2cb,
    0xe0d9, 0xeee7, 0xfcf5, 0x0a03, 0x1811, 0x261f, 0x342d, 0x423b, 0x5049, 0x5e57, 0x6c65,
    0x7a73, 0x8881, 0x968f, 0xa49d, 0xb2ab, 0xc0b9, 0xcec7, 0xdcd5, 0xeae3, 0xf8f1, 0x06ff,
    0x140d, 0x221b, 0x3029, 0x3e37, 0x4c45, 0x5a53, 0x6861, 0x766f, 0x847d, 0x928b, 0xa099,
    0xaea7, 0xbcb5, 0xcac3, 0xd8d1, 0xe6df, 0xf4ed, 0x02fb, 0x1009, 0x1e17, 0xc3ff, 0x43fd,
    0x83ff, 0x03ff, 0xffff, 0x7fff, 0xfbff, 0x7bff, 0x83ff, 0x03ff, 0xfffd, 0x7ffd, 0xfbff,
    0x7bff, 0xc3ff, 0x43ff, 0xc3fd, 0x43ff, 0x0000, 0x0000, 0xc3fe, 0x43fd, 0x83ff, 0x03ff,
    0xfffe, 0x7ffe, 0xfbff, 0x7bff, 0x0000, 0x0000, 0xfffd, 0x7ffd, 0xfbfe, 0x7bfe, 0xc3ff,
    0x43ff, 0xc3fd, 0x43fe, 0x0000, 0x0000, 0xc3ff, 0x43fe, 0x8400, 0x0400, 0xffff, 0x7fff,
    0xfc00, 0x7c00, 0x83ff, 0x03ff, 0xfffe, 0x7ffe, 0xfbff, 0x7bff, 0xc400, 0x4400, 0xc3fe,
    0x43ff, 0x83ff, 0x03ff, 0xc3ff, 0x43fe, 0x8400, 0x0400, 0xcfc8, 0xddd6, 0xebe4, 0xf9f2,
    0x0700, 0x150e, 0x231c, 0x312a, 0x3f38, 0x4d46, 0x5b54, 0x6962, 0x7770, 0x857e, 0x938c,
    0xa19a, 0xafa8, 0xbdb6, 0xcbc4, 0xd9d2, 0xe7e0, 0xf5ee, 0x03fc, 0x110a, 0x1f18, 0x2d26,
    0x3b34, 0x4942, 0x5750, 0x655e, 0x736c, 0x817a, 0x8f88, 0x9d96, 0xaba4, 0xb9b2, 0xc7c0,
    0xd5ce, 0xe3dc, 0xf1ea, 0xfff8, 0x0d06, 0x1b14, 0x2922, 0x3730, 0x453e, 0x534c, 0x615a,
    0x6f68, 0x7d76, 0x8b84, 0x9992, 0xa7a0, 0xb5ae, 0xc3bc, 0xd1ca, 0xdfd8, 0xede6, 0xfbf4,
    0x0902, 0x1710, 0x251e, 0x332c, 0x413a};
static uint16_t expected0[] = {0xaca5, 0xbab3, 0xc8c1, 0xd6cf, 0xe4dd, 0xf2eb, 0x00f9, 0x0e07, 0x1c15, 0x2a23, 0x3831,
    0x463f, 0x544d, 0x625b, 0x7069, 0x7e77, 0x8c85, 0x9a93, 0xa8a1, 0xb6af, 0xc4bd, 0xd2cb,
    0xe0d9, 0xeee7, 0xfcf5, 0x0a03, 0x1811, 0x261f, 0x342d, 0x423b, 0x5049, 0x5e57, 0x6c65,
    0x7a73, 0x8881, 0x968f, 0xa49d, 0xb2ab, 0xc0b9, 0xcec7, 0xdcd5, 0xeae3, 0xf8f1, 0x06ff,
    0x140d, 0x221b, 0x3029, 0x3e37, 0x4c45, 0x5a53, 0x6861, 0x766f, 0x847d, 0x928b, 0xa099,
    0xaea7, 0xbcb5, 0xcac3, 0xd8d1, 0xe6df, 0xf4ed, 0x02fb, 0x1009, 0x1e17, 0x3c00, 0xbc02,
    0x7c00, 0xfc00, 0x0000, 0x8000, 0x0400, 0x8400, 0x7c00, 0xfc00, 0x0002, 0x8002, 0x0400,
    0x8400, 0x3c00, 0xbc00, 0x3c02, 0xbc00, 0x7e00, 0xfe00, 0x3c01, 0xbc02, 0x7c00, 0xfc00,
    0x0001, 0x8001, 0x0400, 0x8400, 0x7e00, 0xfe00, 0x0002, 0x8002, 0x0401, 0x8401, 0x3c00,
    0xbc00, 0x3c02, 0xbc01, 0x7e00, 0xfe00, 0x3c00, 0xbc01, 0x7bff, 0xfbff, 0x0000, 0x8000,
    0x03ff, 0x83ff, 0x7c00, 0xfc00, 0x0001, 0x8001, 0x0400, 0x8400, 0x3bff, 0xbbff, 0x3c01,
    0xbc00, 0x7c00, 0xfc00, 0x3c00, 0xbc01, 0x7bff, 0xfbff, 0xcfc8, 0xddd6, 0xebe4, 0xf9f2,
    0x0700, 0x150e, 0x231c, 0x312a, 0x3f38, 0x4d46, 0x5b54, 0x6962, 0x7770, 0x857e, 0x938c,
    0xa19a, 0xafa8, 0xbdb6, 0xcbc4, 0xd9d2, 0xe7e0, 0xf5ee, 0x03fc, 0x110a, 0x1f18, 0x2d26,
    0x3b34, 0x4942, 0x5750, 0x655e, 0x736c, 0x817a, 0x8f88, 0x9d96, 0xaba4, 0xb9b2, 0xc7c0,
    0xd5ce, 0xe3dc, 0xf1ea, 0xfff8, 0x0d06, 0x1b14, 0x2922, 0x3730, 0x453e, 0x534c, 0x615a,
    0x6f68, 0x7d76, 0x8b84, 0x9992, 0xa7a0, 0xb5ae, 0xc3bc, 0xd1ca, 0xdfd8, 0xede6, 0xfbf4,
    0x0902, 0x1710, 0x251e, 0x332c, 0x413a};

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

// A lane that may hold something else than its expected bits. A list of them ends with END.
struct allowance {
  enum { ANY_VALUE, ANY_BUT_ZERO, ANY_NAN, OTHER_BITS, END } kind;
  size_t lane;
  uint64_t bits;  // For ANY_NAN, those of infinity.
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
    for (const struct allowance* one = allowances; !is_right && one->kind != END; ++one) {
      is_right = one->lane == lane &&
                 (one->kind == ANY_VALUE || (one->kind == ANY_BUT_ZERO && is != 0) ||
                  (one->kind == ANY_NAN && (is & ~(1ULL << (8 * lane_bytes - 1))) > one->bits) ||
                  (one->kind == OTHER_BITS && is == one->bits));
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
  CHECK(program = clCreateProgramWithSource(context, 1, &source, NULL, &error));
  build(program, device);

  cl_command_queue queue;
  cl_kernel kernel;
  cl_mem buffers[1];
  CHECK(queue = clCreateCommandQueue(context, device, 0, &error));
  CHECK(kernel = clCreateKernel(program, "test0", &error));
  CHECK(buffers[0] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer0, buffer0, &error));
  CHECK(error = clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffers[0]));

  const size_t offset[] = {0, 0, 0}, global[] = {1, 1, 1}, local[] = {1, 1, 1};
  CHECK(error = clEnqueueNDRangeKernel(queue, kernel, 1, offset, global, local, 0, NULL, NULL));
  CHECK(error = clFinish(queue));
  static const struct allowance allowed0[] = {{ANY_NAN, 82, 0x7c00}, {ANY_NAN, 83, 0x7c00}, {ANY_NAN, 92, 0x7c00}, {ANY_NAN, 93, 0x7c00},
    {ANY_NAN, 102, 0x7c00}, {ANY_NAN, 103, 0x7c00}, {END, 0, 0}};
  failures += compare(queue, buffers[0], "buffer0", expected0, sizeof expected0, 2, allowed0);

  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
