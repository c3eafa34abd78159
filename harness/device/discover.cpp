#include "device/discover.h"

#include "base/text.h"
#include "device/opencl.h"
#include "model/device.h"

namespace gauntlet {
namespace {

// Asks a device, and remembers the first query that failed.
class Interview {
 public:
  explicit Interview(cl::Device device) : device_(std::move(device)) {}

  template <typename Answer>
  Answer ask(cl_device_info query) {
    return answer<Answer>(query, false);
  }

  // A driver refuses the queries of later versions and of extensions, and that means "no".
  template <typename Answer>
  Answer ask_optional(cl_device_info query) {
    return answer<Answer>(query, true);
  }

  std::string ask_text(cl_device_info query) { return std::string(trimmed(ask<std::string>(query))); }

  const std::string& failure() const { return failure_; }

 private:
  template <typename Answer>
  Answer answer(cl_device_info query, bool is_optional) {
    try {
      Answer given{};
      device_.getInfo(query, &given);
      return given;
    } catch (const cl::Error& error) {
      const bool is_unknown = error.err() == CL_INVALID_VALUE || error.err() == CL_INVALID_OPERATION;
      if (failure_.empty() && !(is_optional && is_unknown)) {
        failure_ = formatted("clGetDeviceInfo of {:#x} returned {}", query, error_name(error.err()));
      }
      return {};
    }
  }

  cl::Device device_;
  std::string failure_;
};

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

// cl_ext_float_atomics has queries of its own, and a driver need not list its feature macros with the others.
void add_float_atomics(Interview& interview, std::vector<std::string>& names) {
  // The headers that we build with are older than the extension.
  constexpr auto kQueries = std::to_array<std::pair<cl_device_info, int>>({{0x4231, 32}, {0x4232, 64}, {0x4233, 16}});
  constexpr auto kBits = std::to_array<std::pair<int, const char*>>({{0, "global_atomic_load_store"},
                                                                     {1, "global_atomic_add"},
                                                                     {2, "global_atomic_min_max"},
                                                                     {16, "local_atomic_load_store"},
                                                                     {17, "local_atomic_add"},
                                                                     {18, "local_atomic_min_max"}});
  for (const auto& [query, width] : kQueries) {
    const auto offered = interview.ask_optional<cl_bitfield>(query);
    for (const auto& [bit, ability] : kBits) {
      const std::string name = formatted("__opencl_c_ext_fp{}_{}", width, ability);
      const bool has_macro = width == 16 || !name.ends_with("load_store");
      if (has_macro && (offered >> bit & 1) != 0 && std::ranges::count(names, name) == 0) {
        names.push_back(name);
      }
    }
  }
}

DeviceFacts facts_of(const cl::Device& device) {
  Interview interview(device);
  DeviceFacts facts{
      .name = interview.ask_text(CL_DEVICE_NAME),
      .type = type_name(interview.ask<cl_device_type>(CL_DEVICE_TYPE)),
      .driver_version = interview.ask_text(CL_DRIVER_VERSION),
      .version = interview.ask_text(CL_DEVICE_VERSION),
      .language_version = std::string(trimmed(interview.ask_optional<std::string>(CL_DEVICE_OPENCL_C_VERSION))),
      .profile = interview.ask_text(CL_DEVICE_PROFILE),
      .extensions = split(interview.ask_text(CL_DEVICE_EXTENSIONS), ' '),
      .platform_extensions =
          split(cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_EXTENSIONS>(), ' '),
      .is_available = interview.ask<cl_bool>(CL_DEVICE_AVAILABLE) != 0,
      .has_compiler = interview.ask<cl_bool>(CL_DEVICE_COMPILER_AVAILABLE) != 0,
      .little_endian = interview.ask<cl_bool>(CL_DEVICE_ENDIAN_LITTLE) != 0,
      .collectives = interview.ask_optional<cl_bool>(CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT) != 0,
      .generic_address_space = interview.ask_optional<cl_bool>(CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT) != 0,
      .non_uniform_groups = interview.ask_optional<cl_bool>(CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT) != 0,
      .max_sub_groups = interview.ask_optional<cl_uint>(CL_DEVICE_MAX_NUM_SUB_GROUPS),
      .half_fp_config = interview.ask_optional<cl_device_fp_config>(CL_DEVICE_HALF_FP_CONFIG),
      .single_fp_config = interview.ask<cl_device_fp_config>(CL_DEVICE_SINGLE_FP_CONFIG),
      .double_fp_config = interview.ask_optional<cl_device_fp_config>(CL_DEVICE_DOUBLE_FP_CONFIG),
      .max_group_size = interview.ask<size_t>(CL_DEVICE_MAX_WORK_GROUP_SIZE),
      .local_bytes = interview.ask<cl_ulong>(CL_DEVICE_LOCAL_MEM_SIZE),
      .constant_bytes = interview.ask<cl_ulong>(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE),
      .parameter_bytes = interview.ask<size_t>(CL_DEVICE_MAX_PARAMETER_SIZE),
      .max_allocation_bytes = interview.ask<cl_ulong>(CL_DEVICE_MAX_MEM_ALLOC_SIZE),
      .global_bytes = interview.ask<cl_ulong>(CL_DEVICE_GLOBAL_MEM_SIZE),
      .base_alignment_bytes = interview.ask<cl_uint>(CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8,
      .address_bits = interview.ask<cl_uint>(CL_DEVICE_ADDRESS_BITS),
      .intermediate_languages = std::string(trimmed(interview.ask_optional<std::string>(CL_DEVICE_IL_VERSION))),
      .atomic_memory_capabilities = interview.ask_optional<cl_bitfield>(CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES),
      .atomic_fence_capabilities = interview.ask_optional<cl_bitfield>(CL_DEVICE_ATOMIC_FENCE_CAPABILITIES),
  };
  auto extents = interview.ask<std::vector<size_t>>(CL_DEVICE_MAX_WORK_ITEM_SIZES);
  extents.resize(3, 1);
  std::ranges::copy(extents, facts.max_group_extent.begin());
  for (const cl_name_version& language :
       interview.ask_optional<std::vector<cl_name_version>>(CL_DEVICE_OPENCL_C_ALL_VERSIONS)) {
    facts.all_language_versions.push_back(CL_VERSION_MAJOR(language.version) * 100 +
                                          CL_VERSION_MINOR(language.version) * 10);
  }
  for (const cl_name_version& feature :
       interview.ask_optional<std::vector<cl_name_version>>(CL_DEVICE_OPENCL_C_FEATURES)) {
    facts.extensions.emplace_back(feature.name, strnlen(feature.name, sizeof feature.name));
  }
  if (std::ranges::count(facts.extensions, "cl_intel_required_subgroup_size") != 0) {
    facts.sub_group_sizes = interview.ask_optional<std::vector<size_t>>(CL_DEVICE_SUB_GROUP_SIZES_INTEL);
  }
  if (std::ranges::count(facts.extensions, "cl_ext_float_atomics") != 0) {
    add_float_atomics(interview, facts.extensions);
  }
  facts.failed_query = interview.failure();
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
  const std::vector<cl::Platform> platforms = all_platforms();
  const std::vector<cl::Device> devices = facts.platform_index < std::ssize(platforms)
                                              ? all_devices(platforms[facts.platform_index])
                                              : std::vector<cl::Device>();
  if (facts.device_index >= std::ssize(devices) ||
      trimmed(devices[facts.device_index].getInfo<CL_DEVICE_NAME>()) != facts.name) {
    throw DriverRefusal(Status::error, formatted("the device {} has gone", facts.name), "");
  }
  return devices[facts.device_index];
}

}  // namespace gauntlet
