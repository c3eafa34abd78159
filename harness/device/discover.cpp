#include "device/discover.h"

#include "base/text.h"
#include "device/opencl.h"

namespace gauntlet {
namespace {

// A driver refuses the queries of later versions, and that means "no".
template <typename Answer>
Answer ask(const cl::Device& device, cl_device_info query) {
  Answer answer{};
  try {
    device.getInfo(query, &answer);
  } catch (const cl::Error&) {
    return {};
  }
  return answer;
}

std::string ask_text(const cl::Device& device, cl_device_info query) {
  return std::string(trimmed(ask<std::string>(device, query)));
}

// The loader reports "no platform" as an error, and some drivers do the same for "no device".
std::vector<cl::Platform> all_platforms() {
  std::vector<cl::Platform> platforms;
  try {
    cl::Platform::get(&platforms);
  } catch (const cl::Error&) {
    return {};
  }
  return platforms;
}

std::vector<cl::Device> all_devices(const cl::Platform& platform) {
  std::vector<cl::Device> devices;
  try {
    platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
  } catch (const cl::Error&) {
    return {};
  }
  return devices;
}

std::string type_name(cl_device_type type) {
  for (const auto& [bit, name] : {std::pair{CL_DEVICE_TYPE_GPU, "gpu"}, std::pair{CL_DEVICE_TYPE_CPU, "cpu"},
                                  std::pair{CL_DEVICE_TYPE_ACCELERATOR, "accelerator"}}) {
    if ((type & bit) != 0) {
      return name;
    }
  }
  return "custom";
}

DeviceFacts facts_of(const cl::Device& device) {
  DeviceFacts facts{
      .name = ask_text(device, CL_DEVICE_NAME),
      .type = type_name(ask<cl_device_type>(device, CL_DEVICE_TYPE)),
      .driver_version = ask_text(device, CL_DRIVER_VERSION),
      .version = ask_text(device, CL_DEVICE_VERSION),
      .language_version = ask_text(device, CL_DEVICE_OPENCL_C_VERSION),
      .profile = ask_text(device, CL_DEVICE_PROFILE),
      .extensions = split(ask_text(device, CL_DEVICE_EXTENSIONS), ' '),
      .platform_extensions =
          split(cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_EXTENSIONS>(), ' '),
      .is_available = ask<cl_bool>(device, CL_DEVICE_AVAILABLE) != 0,
      .has_compiler = ask<cl_bool>(device, CL_DEVICE_COMPILER_AVAILABLE) != 0,
      .little_endian = ask<cl_bool>(device, CL_DEVICE_ENDIAN_LITTLE) != 0,
      .collectives = ask<cl_bool>(device, CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT) != 0,
      .generic_address_space = ask<cl_bool>(device, CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT) != 0,
      .non_uniform_groups = ask<cl_bool>(device, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT) != 0,
      .max_sub_groups = ask<cl_uint>(device, CL_DEVICE_MAX_NUM_SUB_GROUPS),
      .half_fp_config = ask<cl_device_fp_config>(device, CL_DEVICE_HALF_FP_CONFIG),
      .single_fp_config = ask<cl_device_fp_config>(device, CL_DEVICE_SINGLE_FP_CONFIG),
      .double_fp_config = ask<cl_device_fp_config>(device, CL_DEVICE_DOUBLE_FP_CONFIG),
      .max_group_size = ask<size_t>(device, CL_DEVICE_MAX_WORK_GROUP_SIZE),
      .local_bytes = ask<cl_ulong>(device, CL_DEVICE_LOCAL_MEM_SIZE),
      .constant_bytes = ask<cl_ulong>(device, CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE),
      .parameter_bytes = ask<size_t>(device, CL_DEVICE_MAX_PARAMETER_SIZE),
      .max_allocation_bytes = ask<cl_ulong>(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE),
      .global_bytes = ask<cl_ulong>(device, CL_DEVICE_GLOBAL_MEM_SIZE),
      .base_alignment_bytes = ask<cl_uint>(device, CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8,
  };
  auto extents = ask<std::vector<size_t>>(device, CL_DEVICE_MAX_WORK_ITEM_SIZES);
  extents.resize(3, 1);
  std::ranges::copy(extents, facts.max_group_extent.begin());
  for (const cl_name_version& language : ask<std::vector<cl_name_version>>(device, CL_DEVICE_OPENCL_C_ALL_VERSIONS)) {
    facts.all_language_versions.push_back(CL_VERSION_MAJOR(language.version) * 100 +
                                          CL_VERSION_MINOR(language.version) * 10);
  }
  for (const cl_name_version& feature : ask<std::vector<cl_name_version>>(device, CL_DEVICE_OPENCL_C_FEATURES)) {
    facts.extensions.emplace_back(feature.name, strnlen(feature.name, sizeof feature.name));
  }
  return facts;
}

}  // namespace

Inventory discover() {
  Inventory inventory;
  for (const cl::Platform& platform : all_platforms()) {
    inventory.platforms.emplace_back(trimmed(platform.getInfo<CL_PLATFORM_NAME>()));
    int device_index = 0;
    for (const cl::Device& device : all_devices(platform)) {
      DeviceFacts& facts = inventory.devices.emplace_back(facts_of(device));
      facts.platform_index = static_cast<int>(inventory.platforms.size()) - 1;
      facts.device_index = device_index++;
      facts.platform = inventory.platforms.back();
    }
  }
  return inventory;
}

cl::Device find_device(const DeviceFacts& facts) {
  return all_devices(all_platforms().at(facts.platform_index)).at(facts.device_index);
}

}  // namespace gauntlet
