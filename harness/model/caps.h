#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "base/types.h"

namespace gauntlet {

// Versions of OpenCL and of OpenCL C are written as in __OPENCL_C_VERSION__: 120 is 1.2.
std::string version_text(int version);

// What a driver says of one device, before any interpretation. A query that the device does not know stays at zero.
struct DeviceFacts {
  int platform_index = 0;
  int device_index = 0;
  std::string platform;
  std::string name;
  std::string type;  // gpu, cpu, accelerator or custom.
  std::string driver_version;
  std::string version;
  std::string language_version;
  std::string profile;
  std::vector<int> all_language_versions;
  std::vector<std::string> extensions;  // And the feature macros of OpenCL C 3.0.
  std::vector<std::string> platform_extensions;
  std::string failed_query;  // What went wrong, if the other facts cannot be trusted.
  bool is_available = true;
  bool has_compiler = true;
  bool little_endian = true;
  bool collectives = false;
  bool generic_address_space = false;
  bool non_uniform_groups = false;
  uint64_t max_sub_groups = 0;
  uint64_t half_fp_config = 0;
  uint64_t single_fp_config = 0;
  uint64_t double_fp_config = 0;
  uint64_t max_group_size = 1;
  std::array<uint64_t, 3> max_group_extent{1, 1, 1};
  uint64_t local_bytes = 0;
  uint64_t constant_bytes = 0;
  uint64_t parameter_bytes = 0;
  uint64_t max_allocation_bytes = 0;
  uint64_t global_bytes = 0;
  uint64_t base_alignment_bytes = 0;
  std::vector<size_t> sub_group_sizes;  // That a kernel may require.
  uint64_t address_bits = 64;
  std::string intermediate_languages;  // Such as "SPIR-V_1.0 SPIR-V_1.1".
  uint64_t atomic_memory_capabilities = 0;
  uint64_t atomic_fence_capabilities = 0;
};

// The optional features. A new one gets a row in caps.cpp.
enum class Feature : uint8_t {
  int64,
  fp16,
  fp64,
  byte_stores,
  generic_address_space,
  non_uniform_groups,
  work_group_collectives,
  work_group_uniform_arithmetic,
  extended_bit_ops,
  dot_4x8,
  dot_4x8_packed,
  sub_groups,
  sub_group_extended_types,
  sub_group_non_uniform_vote,
  sub_group_non_uniform_arithmetic,
  sub_group_ballot,
  sub_group_clustered_reduce,
  sub_group_shuffle,
  sub_group_shuffle_relative,
  sub_group_rotate,
  required_sub_group_size,
  program_scope_globals,
  correctly_rounded_division,
  global_base_atomics,
  global_extended_atomics,
  local_base_atomics,
  local_extended_atomics,
  int64_base_atomics,
  int64_extended_atomics,
  order_acq_rel,
  order_seq_cst,
  scope_device,
  scope_all_devices,
  fence_seq_cst,
  fence_scope_device,
  wide_addresses,
  float_atomics,
  fp16_global_add,
  fp16_local_add,
  fp32_global_add,
  fp32_local_add,
  fp64_global_add,
  fp64_local_add,
  fp16_global_min_max,
  fp16_local_min_max,
  fp32_global_min_max,
  fp32_local_min_max,
  fp64_global_min_max,
  fp64_local_min_max,
  fp16_global_load_store,
  fp16_local_load_store,
};

class Features {
 public:
  static constexpr size_t kMost = 64;

  constexpr Features() = default;
  constexpr Features(std::initializer_list<Feature> features) {
    for (const Feature feature : features) {
      bits_ |= uint64_t{1} << static_cast<int>(feature);
    }
  }

  constexpr bool has(Feature feature) const { return (bits_ & Features{feature}.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr Features& operator|=(Features more) {
    bits_ |= more.bits_;
    return *this;
  }
  friend constexpr Features operator|(Features left, Features right) { return left |= right; }

 private:
  uint64_t bits_ = 0;
};

// What it takes to compute with a type and to store it.
Features features_for(Scalar scalar);

// The most that a pointer takes of a kernel's parameters.
inline constexpr uint32_t kPointerBytes = 8;

// What a case asks of a device. The counts add up over the cases of a fused kernel.
struct Needs {
  Features features;
  int language = 100;  // This version of OpenCL C, or a later one.
  uint32_t parameter_bytes = 0;
  uint32_t constant_bytes = 0;
  uint32_t local_bytes = 0;
  uint32_t pointer_arguments = 0;  // Those that it brings to a kernel, and shares with no other case.
};

// The most that cases may bring to one kernel. No query gives this limit.
uint32_t most_pointer_arguments(const DeviceFacts& facts);

struct Capabilities {
  DeviceFacts facts;
  int api_version = 100;
  std::vector<int> languages;     // Ascending, and never empty.
  int compatible_language = 100;  // The highest that has all of the earlier ones: CL_DEVICE_OPENCL_C_VERSION.
  Features features;
  bool embedded = false;
  std::string build_options;  // The user's.

  int highest_language() const { return languages.back(); }

  // The most bytes that one buffer may hold. It keeps a worker's memory bounded, and several within the device's.
  size_t buffer_limit() const;
};

Capabilities capabilities_of(const DeviceFacts& facts, std::string_view build_options = {});

// A full-profile device of OpenCL 2.0 with every extension and modest limits, for writing kernels when there is none.
DeviceFacts model_device();

// As a device lists them.
std::vector<std::string> names_of(Features features);

// What the device lacks, as the reason for a skip.
std::optional<std::string> unmet(const Needs& needs, const Capabilities& caps);

// The #pragma lines that source using these features starts with.
std::string enabling_pragmas(Features features, const Capabilities& caps);

}  // namespace gauntlet
