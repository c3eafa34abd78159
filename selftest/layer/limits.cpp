#include <algorithm>
#include <cstring>
#include <map>
#include <numeric>
#include <regex>

#include "selftest/layer/layer.h"

// A small device does not only claim its limits: it refuses what is past them.
namespace gauntlet::selftest {
namespace {

cl_icd_dispatch unlimited;

// Of the kernel whose arguments are being set, by argument.
std::map<cl_uint, size_t> local_bytes;
std::map<cl_uint, size_t> parameter_bytes;

const Limits& limits() { return faults().limits; }
bool is_past(uint64_t amount, uint64_t limit) { return limit != 0 && amount > limit; }

size_t total(const std::map<cl_uint, size_t>& sizes) {
  return std::accumulate(sizes.begin(), sizes.end(), size_t{0},
                         [](size_t sum, const auto& entry) { return sum + entry.second; });
}

// Every such query gives 64-bit numbers on the hosts that the self-tests run on.
void lower(void* answer, size_t size, uint64_t limit) {
  auto* numbers = static_cast<uint64_t*>(answer);
  for (size_t index = 0; answer != nullptr && index < size / sizeof(uint64_t); ++index) {
    numbers[index] = is_past(numbers[index], limit) ? limit : numbers[index];
  }
}

// Spoils each name in a list that holds the word, without moving the others.
void hide(std::string_view word, void* answer, size_t size) {
  const std::string_view text(static_cast<char*>(answer), answer != nullptr ? size : 0);
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    static_cast<char*>(answer)[at] = 'x';
  }
}

cl_int device_info(cl_device_id device, cl_device_info query, size_t size, void* answer, size_t* answer_size) {
  if (query == CL_DEVICE_PROFILE && limits().without_int64) {
    constexpr std::string_view kProfile = "EMBEDDED_PROFILE";
    if (answer != nullptr) {
      std::memcpy(answer, kProfile.data(), std::min(size, kProfile.size() + 1));
    }
    if (answer_size != nullptr) {
      *answer_size = kProfile.size() + 1;
    }
    return CL_SUCCESS;
  }
  const cl_int status = unlimited.clGetDeviceInfo(device, query, size, answer, answer_size);
  const std::map<cl_device_info, uint64_t> lowered{{CL_DEVICE_LOCAL_MEM_SIZE, limits().local_bytes},
                                                   {CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, limits().constant_bytes},
                                                   {CL_DEVICE_MAX_PARAMETER_SIZE, limits().parameter_bytes},
                                                   {CL_DEVICE_MAX_MEM_ALLOC_SIZE, limits().allocation_bytes},
                                                   {CL_DEVICE_MAX_WORK_GROUP_SIZE, limits().group_size},
                                                   {CL_DEVICE_MAX_WORK_ITEM_SIZES, limits().group_size}};
  if (lowered.contains(query)) {
    lower(answer, size, lowered.at(query));
  } else if (limits().without_int64 && query == CL_DEVICE_DOUBLE_FP_CONFIG && answer != nullptr) {
    std::memset(answer, 0, size);
  } else if (limits().without_int64 && (query == CL_DEVICE_EXTENSIONS || query == CL_DEVICE_OPENCL_C_FEATURES)) {
    hide("64", answer, size);
  }
  if (query == CL_DEVICE_SINGLE_FP_CONFIG && answer != nullptr) {
    *static_cast<cl_device_fp_config*>(answer) &= ~limits().lacking_single_fp;
  }
  if (limits().without_collectives && query == CL_DEVICE_OPENCL_C_FEATURES) {
    hide("collective", answer, size);
  } else if (limits().without_collectives && query == CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT &&
             answer != nullptr) {
    std::memset(answer, 0, size);
  }
  return status;
}

cl_int kernel_info(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info query, size_t size, void* answer,
                   size_t* answer_size) {
  const cl_int status = unlimited.clGetKernelWorkGroupInfo(kernel, device, query, size, answer, answer_size);
  if (query == CL_KERNEL_WORK_GROUP_SIZE) {
    lower(answer, size, limits().group_size);
  }
  return status;
}

cl_program create_narrow_program(cl_context context, cl_uint count, const char** strings, const size_t* lengths,
                                 cl_int* error) {
  static const std::regex wide_type(R"((\b|_)(u?long|double)\d*(\b|_))");
  const char* refused = "#error this device has no 64-bit types\n";
  if (limits().without_int64 && std::regex_search(strings[0], wide_type)) {
    return unlimited.clCreateProgramWithSource(context, 1, &refused, nullptr, error);
  }
  return unlimited.clCreateProgramWithSource(context, count, strings, lengths, error);
}

cl_mem create_small_buffer(cl_context context, cl_mem_flags flags, size_t size, void* contents, cl_int* error) {
  if (is_past(size, limits().allocation_bytes)) {
    *error = CL_INVALID_BUFFER_SIZE;
    return nullptr;
  }
  return unlimited.clCreateBuffer(context, flags, size, contents, error);
}

cl_int set_argument(cl_kernel kernel, cl_uint index, size_t size, const void* value) {
  if (index == 0) {
    local_bytes.clear();
    parameter_bytes.clear();
  }
  local_bytes[index] = value == nullptr ? size : 0;
  parameter_bytes[index] = value == nullptr ? sizeof(void*) : size;
  return unlimited.clSetKernelArg(kernel, index, size, value);
}

cl_int launch_within_limits(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                            const size_t* global, const size_t* local, cl_uint wait_count, const cl_event* waits,
                            cl_event* event) {
  if (is_past(std::accumulate(local, local + dimensions, size_t{1}, std::multiplies()), limits().group_size)) {
    return CL_INVALID_WORK_GROUP_SIZE;
  }
  // Some drivers count the local arguments in this answer, and some do not.
  cl_ulong kernel_local_bytes = 0;
  unlimited.clGetKernelWorkGroupInfo(kernel, nullptr, CL_KERNEL_LOCAL_MEM_SIZE, sizeof kernel_local_bytes,
                                     &kernel_local_bytes, nullptr);
  if (is_past(std::max<uint64_t>(kernel_local_bytes, total(local_bytes)), limits().local_bytes) ||
      is_past(total(parameter_bytes), limits().parameter_bytes)) {
    return CL_INVALID_KERNEL_ARGS;
  }
  return unlimited.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count, waits, event);
}

}  // namespace

void add_limits(cl_icd_dispatch& table) {
  unlimited = table;
  table.clGetDeviceInfo = device_info;
  table.clGetKernelWorkGroupInfo = kernel_info;
  table.clCreateProgramWithSource = create_narrow_program;
  table.clCreateBuffer = create_small_buffer;
  table.clSetKernelArg = set_argument;
  table.clEnqueueNDRangeKernel = launch_within_limits;
}

}  // namespace gauntlet::selftest
