#include <unistd.h>

#include "selftest/layer/layer.h"

namespace gauntlet::selftest {
namespace {

cl_icd_dispatch below;

cl_int faulty_device_info(cl_device_id device, cl_device_info query, size_t size, void* value, size_t* size_out) {
  const cl_int error = below.clGetDeviceInfo(device, query, size, value, size_out);
  if (query == faults().denied_query && value != nullptr) {
    *static_cast<cl_bool*>(value) = CL_FALSE;
  }
  return query == faults().failing_query ? CL_OUT_OF_HOST_MEMORY : error;
}

cl_int device_ids(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id* devices, cl_uint* count) {
  const bool has_gone = !faults().device_while.empty() && access(faults().device_while.c_str(), F_OK) != 0;
  return has_gone ? CL_DEVICE_NOT_FOUND : below.clGetDeviceIDs(platform, type, room, devices, count);
}

cl_context create_context(const cl_context_properties* properties, cl_uint count, const cl_device_id* devices,
                          void (*notify)(const char*, const void*, size_t, void*), void* user_data, cl_int* error) {
  if (faults().refuses_context) {
    *error = CL_OUT_OF_RESOURCES;
    return nullptr;
  }
  return below.clCreateContext(properties, count, devices, notify, user_data, error);
}

}  // namespace

void add_device_faults(cl_icd_dispatch& table) {
  below = table;
  table.clGetDeviceInfo = faulty_device_info;
  table.clGetDeviceIDs = device_ids;
  table.clCreateContext = create_context;
}

}  // namespace gauntlet::selftest
