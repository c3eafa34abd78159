// case        hypot/double2/buffer, reduced by clgauntlet 0.6.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  hypot(a, b)
// where       lane 1 of work-item 0, in groups of 1
// a.s1        0 (0x0000000000000000)
// b.s1        -43457.77503310233 (0xc0e53838cd12387a)
// expected    43457.77503310233 (0x40e53838cd12387a)
// actual      43457.77503310232 (0x40e53838cd123879)
// error       1 ulp, and it has to be correctly rounded
// differ      1 of 2 lanes
// rule        The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, with the sign of a zero. [relative-error-as-ulps]
// widths      fails with double2, double4, double8, double16; passes with double and with double3
// types       fails with double2; passes with half2 and with float2
// operands    fails with all from buffers; passes with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp64
// note        there is no piglit file: that format cannot express what the fault needs
//
// Build it with `cc hypot_double2_buffer.c -lOpenCL`. It runs on the first device whose name or platform holds its argument, or without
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
    "\n"
    "// hypot/double2/buffer\n"
    "kernel void test0(global double2* out, global const double2* in_a, global const double2* in_b) {\n"
    "  const size_t id = get_global_id(0);\n"
    "  {\n"
    "    const double2 a = in_a[id];\n"
    "    const double2 b = in_b[id];\n"
    "    out[id] = hypot(a, b);\n"
    "  }\n"
    "}\n";
static const char* options = "-cl-std=CL1.2";

static uint64_t buffer0[] = {0xda007f77915c16f2, 0xbf1ac7c732edc785};
static uint64_t expected0[] = {0x25ff80886ea3e90d, 0x40e53838cd12387a};
static uint64_t buffer1[] = {0xa5f6467c65c279ec, 0x0000000000000000};
static uint64_t buffer2[] = {0xa5f6467c65c279ec, 0xc0e53838cd12387a};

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
  CHECK(program = clCreateProgramWithSource(context, 1, &source, NULL, &error));
  build(program, device);

  cl_command_queue queue;
  cl_kernel kernel;
  cl_mem buffers[3];
  CHECK(queue = clCreateCommandQueue(context, device, 0, &error));
  CHECK(kernel = clCreateKernel(program, "test0", &error));
  CHECK(buffers[0] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer0, buffer0, &error));
  CHECK(buffers[1] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer1, buffer1, &error));
  CHECK(buffers[2] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof buffer2, buffer2, &error));
  CHECK(error = clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffers[0]));
  CHECK(error = clSetKernelArg(kernel, 1, sizeof(cl_mem), &buffers[1]));
  CHECK(error = clSetKernelArg(kernel, 2, sizeof(cl_mem), &buffers[2]));

  const size_t offset[] = {0, 0, 0}, global[] = {1, 1, 1}, local[] = {1, 1, 1};
  CHECK(error = clEnqueueNDRangeKernel(queue, kernel, 1, offset, global, local, 0, NULL, NULL));
  CHECK(error = clFinish(queue));
  static const struct allowance allowed0[] = {{0, 0x25ff80886ea3e90a, 0x25ff80886ea3e911}, {SIZE_MAX, 0, 0}};
  failures += compare(queue, buffers[0], "buffer0", expected0, sizeof expected0, 8, allowed0);

  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
