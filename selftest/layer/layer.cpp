// An OpenCL layer that makes a sound driver faulty or small. The ICD loader takes it from OPENCL_LAYERS.
#include <cstring>

#include "selftest/layer/faults_json.h"
#include "selftest/layer/layer.h"

namespace gauntlet::selftest {
namespace {

cl_icd_dispatch driver_table;
cl_icd_dispatch layer_table;

}  // namespace

const Faults& faults() {
  static const auto parsed = nlohmann::json::parse(std::getenv(kFaultsVariable)).get<Faults>();
  return parsed;
}

const cl_icd_dispatch& driver() { return driver_table; }

}  // namespace gauntlet::selftest

cl_int clGetLayerInfo(cl_layer_info param_name, size_t /*param_value_size*/, void* param_value,
                      size_t* param_value_size_ret) {
  constexpr cl_layer_api_version kVersion = CL_LAYER_API_VERSION_100;
  if (param_name != CL_LAYER_API_VERSION) {
    return CL_INVALID_VALUE;
  }
  if (param_value != nullptr) {
    std::memcpy(param_value, &kVersion, sizeof kVersion);
  }
  if (param_value_size_ret != nullptr) {
    *param_value_size_ret = sizeof kVersion;
  }
  return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch* target_dispatch, cl_uint* num_entries_ret,
                   const cl_icd_dispatch** layer_dispatch_ret) {
  using namespace gauntlet::selftest;
  *num_entries_ret = std::min<cl_uint>(num_entries, sizeof(cl_icd_dispatch) / sizeof(void*));
  std::memcpy(&driver_table, target_dispatch, *num_entries_ret * sizeof(void*));
  layer_table = driver_table;
  add_limits(layer_table);
  add_device_faults(layer_table);
  add_source_faults(layer_table);
  *layer_dispatch_ret = &layer_table;
  return CL_SUCCESS;
}
