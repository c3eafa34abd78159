#include "model/caps.h"

#include <algorithm>

#include "base/text.h"

namespace gauntlet {
namespace {

constexpr size_t kLargestBuffer = size_t{16} << 20;
constexpr uint64_t kRoundsDivision = 1 << 7;
// Bits of cl_device_atomic_capabilities.
constexpr uint64_t kSequential = 1 << 2;
constexpr uint64_t kDeviceScope = 1 << 5;

bool lists(const DeviceFacts& facts, std::string_view name) {
  return std::ranges::find(facts.extensions, name) != facts.extensions.end();
}

// Mandatory in OpenCL 2.x, and a query from 3.0 on. A device of 1.x promises none, even if it compiles OpenCL C 2.0.
bool offers_from_2_0(const Capabilities& caps, bool queried) {
  return caps.api_version >= 200 && caps.highest_language() >= 200 && (caps.api_version < 300 || queried);
}

bool has_language_3_1(const Capabilities& caps) { return caps.highest_language() >= 310; }

// From OpenCL C 3.0 on, source may use an order or a scope only if the compiler has its macro, whatever the device
// says.
bool is_of_version_2(const Capabilities& caps) { return offers_from_2_0(caps, false); }

template <uint64_t Bit>
bool fences_have(const Capabilities& caps) {
  return offers_from_2_0(caps, (caps.facts.atomic_fence_capabilities & Bit) != 0);
}

struct FeatureRow {
  Feature feature;
  std::string_view name;  // A device that lists this name has the feature.
  bool (*implied)(const Capabilities&) = nullptr;
  bool has_pragma = false;
  int language = 100;  // Below this version of OpenCL C, no kernel can use it.
};

constexpr auto kFeatureRows = std::to_array<FeatureRow>({
    {Feature::int64, "cles_khr_int64",
     [](const Capabilities& caps) { return !caps.embedded || lists(caps.facts, "__opencl_c_int64"); }},
    {Feature::fp16, "cl_khr_fp16", nullptr, true},
    {Feature::fp64, "cl_khr_fp64",
     [](const Capabilities& caps) { return caps.api_version >= 120 && caps.facts.double_fp_config != 0; }, true},
    {Feature::byte_stores, "cl_khr_byte_addressable_store",
     [](const Capabilities& caps) { return caps.highest_language() >= 110; }, true},
    {Feature::generic_address_space, "__opencl_c_generic_address_space",
     [](const Capabilities& caps) { return offers_from_2_0(caps, caps.facts.generic_address_space); }},
    {Feature::non_uniform_groups, "non-uniform work-groups",
     [](const Capabilities& caps) { return offers_from_2_0(caps, caps.facts.non_uniform_groups); }},
    {Feature::work_group_collectives, "__opencl_c_work_group_collective_functions",
     [](const Capabilities& caps) { return offers_from_2_0(caps, caps.facts.collectives); }},
    {Feature::work_group_uniform_arithmetic, "cl_khr_work_group_uniform_arithmetic", nullptr, false, 200},
    {Feature::extended_bit_ops, "cl_khr_extended_bit_ops", has_language_3_1},
    {Feature::dot_4x8, "__opencl_c_integer_dot_product_input_4x8bit"},
    {Feature::dot_4x8_packed, "__opencl_c_integer_dot_product_input_4x8bit_packed",
     [](const Capabilities& caps) { return lists(caps.facts, "cl_khr_integer_dot_product"); }},
    {Feature::sub_groups, "cl_khr_subgroups",
     [](const Capabilities& caps) { return caps.highest_language() >= 300 && caps.facts.max_sub_groups > 0; }, true,
     200},
    {Feature::sub_group_extended_types, "cl_khr_subgroup_extended_types", has_language_3_1},
    {Feature::sub_group_non_uniform_vote, "cl_khr_subgroup_non_uniform_vote"},
    {Feature::sub_group_non_uniform_arithmetic, "cl_khr_subgroup_non_uniform_arithmetic"},
    {Feature::sub_group_ballot, "cl_khr_subgroup_ballot"},
    {Feature::sub_group_clustered_reduce, "cl_khr_subgroup_clustered_reduce"},
    {Feature::sub_group_shuffle, "cl_khr_subgroup_shuffle", has_language_3_1},
    {Feature::sub_group_shuffle_relative, "cl_khr_subgroup_shuffle_relative", has_language_3_1},
    {Feature::sub_group_rotate, "cl_khr_subgroup_rotate", has_language_3_1},
    {Feature::required_sub_group_size, "cl_intel_required_subgroup_size"},
    {Feature::program_scope_globals, "__opencl_c_program_scope_global_variables",
     [](const Capabilities& caps) { return offers_from_2_0(caps, false); }, false, 200},
    {Feature::correctly_rounded_division, "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT",
     [](const Capabilities& caps) {
       return caps.api_version >= 120 && (caps.facts.single_fp_config & kRoundsDivision) != 0;
     }},
    {Feature::global_base_atomics, "cl_khr_global_int32_base_atomics", nullptr, true},
    {Feature::global_extended_atomics, "cl_khr_global_int32_extended_atomics", nullptr, true},
    {Feature::local_base_atomics, "cl_khr_local_int32_base_atomics", nullptr, true},
    {Feature::local_extended_atomics, "cl_khr_local_int32_extended_atomics", nullptr, true},
    {Feature::int64_base_atomics, "cl_khr_int64_base_atomics", nullptr, true},
    {Feature::int64_extended_atomics, "cl_khr_int64_extended_atomics", nullptr, true},
    {Feature::order_acq_rel, "__opencl_c_atomic_order_acq_rel", is_of_version_2},
    {Feature::order_seq_cst, "__opencl_c_atomic_order_seq_cst", is_of_version_2},
    {Feature::scope_device, "__opencl_c_atomic_scope_device", is_of_version_2},
    {Feature::scope_all_devices, "__opencl_c_atomic_scope_all_devices", is_of_version_2},
    {Feature::fence_seq_cst, "fences with memory_order_seq_cst", fences_have<kSequential>},
    {Feature::fence_scope_device, "fences with memory_scope_device", fences_have<kDeviceScope>},
    {Feature::wide_addresses, "addresses of 64 bits",
     [](const Capabilities& caps) { return caps.facts.address_bits == 64; }},
    {Feature::float_atomics, "cl_ext_float_atomics", nullptr, false, 200},
    {Feature::fp16_global_add, "__opencl_c_ext_fp16_global_atomic_add"},
    {Feature::fp16_local_add, "__opencl_c_ext_fp16_local_atomic_add"},
    {Feature::fp32_global_add, "__opencl_c_ext_fp32_global_atomic_add"},
    {Feature::fp32_local_add, "__opencl_c_ext_fp32_local_atomic_add"},
    {Feature::fp64_global_add, "__opencl_c_ext_fp64_global_atomic_add"},
    {Feature::fp64_local_add, "__opencl_c_ext_fp64_local_atomic_add"},
    {Feature::fp16_global_min_max, "__opencl_c_ext_fp16_global_atomic_min_max"},
    {Feature::fp16_local_min_max, "__opencl_c_ext_fp16_local_atomic_min_max"},
    {Feature::fp32_global_min_max, "__opencl_c_ext_fp32_global_atomic_min_max"},
    {Feature::fp32_local_min_max, "__opencl_c_ext_fp32_local_atomic_min_max"},
    {Feature::fp64_global_min_max, "__opencl_c_ext_fp64_global_atomic_min_max"},
    {Feature::fp64_local_min_max, "__opencl_c_ext_fp64_local_atomic_min_max"},
    {Feature::fp16_global_load_store, "__opencl_c_ext_fp16_global_atomic_load_store"},
    {Feature::fp16_local_load_store, "__opencl_c_ext_fp16_local_atomic_load_store"},
});
static_assert(kFeatureRows.size() <= Features::kMost);

// "OpenCL 1.2 vendor text" and "OpenCL C 1.2" both give 120.
int parse_version(std::string_view text) {
  const size_t dot = text.find('.');
  const auto digit = [&](size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
  return digit(dot - 1) && digit(dot + 1) ? (text[dot - 1] - '0') * 100 + (text[dot + 1] - '0') * 10 : 100;
}

std::vector<int> usable_languages(const DeviceFacts& facts, int api_version) {
  const bool has_list = api_version >= 300 && !facts.all_language_versions.empty();
  std::vector<int> languages;
  for (const int version : {110, 120, 200, 300, 310}) {  // All that -cl-std takes.
    if (has_list ? std::ranges::count(facts.all_language_versions, version) != 0
                 : version <= parse_version(facts.language_version)) {
      languages.push_back(version);
    }
  }
  return languages.empty() ? std::vector{100} : languages;
}

}  // namespace

std::string version_text(int version) { return formatted("{}.{}", version / 100, version / 10 % 10); }

Features features_for(Scalar scalar) {
  switch (scalar) {
    case Scalar::f16:
      return {Feature::fp16};
    case Scalar::f64:
      return {Feature::fp64};
    case Scalar::i64:
    case Scalar::u64:
      return {Feature::int64};
    default:
      return bits_of(scalar) < 32 ? Features{Feature::byte_stores} : Features{};
  }
}

// Drivers on top of Vulkan, and mobile ones, bind few buffers to a kernel. A CPU has only the size of the parameters.
uint32_t most_pointer_arguments(const DeviceFacts& facts) { return facts.type == "cpu" ? UINT32_MAX : 8; }

size_t Capabilities::buffer_limit() const {
  return std::min<uint64_t>({kLargestBuffer, facts.max_allocation_bytes, facts.global_bytes / 8});
}

Capabilities capabilities_of(const DeviceFacts& facts, std::string_view build_options) {
  Capabilities caps{.facts = facts, .api_version = parse_version(facts.version)};
  caps.languages = usable_languages(facts, caps.api_version);
  caps.compatible_language = parse_version(facts.language_version);
  caps.embedded = facts.profile == "EMBEDDED_PROFILE";
  caps.build_options = build_options;
  for (const FeatureRow& row : kFeatureRows) {
    const bool offered = lists(facts, row.name) || (row.implied != nullptr && row.implied(caps));
    if (offered && caps.highest_language() >= row.language) {
      caps.features |= {row.feature};
    }
  }
  return caps;
}

DeviceFacts model_device() {
  DeviceFacts device{.name = "a model device",
                     .version = "OpenCL 3.0",
                     .language_version = "OpenCL C 2.0",
                     .profile = "FULL_PROFILE",
                     .all_language_versions = {110, 120, 200, 300, 310},
                     .half_fp_config = 6,  // CL_FP_INF_NAN and CL_FP_ROUND_TO_NEAREST.
                     .single_fp_config = 6,
                     .double_fp_config = 63,
                     .max_group_size = 64,
                     .max_group_extent = {64, 64, 64},
                     .local_bytes = 32 << 10,
                     .constant_bytes = 64 << 10,
                     .parameter_bytes = 1024,
                     .max_allocation_bytes = 128 << 20,
                     .global_bytes = 512 << 20,
                     .base_alignment_bytes = 128,
                     .sub_group_sizes = {4, 8, 16, 32, 64}};
  for (const FeatureRow& row : kFeatureRows) {
    device.extensions.emplace_back(row.name);
  }
  return device;
}

std::vector<std::string> names_of(Features features) {
  std::vector<std::string> names;
  for (const FeatureRow& row : kFeatureRows) {
    if (features.has(row.feature)) {
      names.emplace_back(row.name);
    }
  }
  return names;
}

std::optional<std::string> unmet(const Needs& needs, const Capabilities& caps) {
  if (!caps.facts.has_compiler) {
    return "needs an online compiler";
  }
  for (const FeatureRow& row : kFeatureRows) {
    if (needs.features.has(row.feature) && !caps.features.has(row.feature)) {
      return formatted("needs {}", row.name);
    }
  }
  if (needs.language > caps.highest_language()) {
    return formatted("needs OpenCL C {}", version_text(needs.language));
  }
  if (needs.parameter_bytes > caps.facts.parameter_bytes) {
    return "needs a larger CL_DEVICE_MAX_PARAMETER_SIZE";
  }
  if (needs.constant_bytes > caps.facts.constant_bytes) {
    return "needs a larger CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE";
  }
  if (needs.local_bytes > caps.facts.local_bytes) {
    return "needs a larger CL_DEVICE_LOCAL_MEM_SIZE";
  }
  return std::nullopt;
}

std::string enabling_pragmas(Features features, const Capabilities& caps) {
  std::string pragmas;
  for (const FeatureRow& row : kFeatureRows) {
    if (row.has_pragma && features.has(row.feature) && lists(caps.facts, row.name)) {
      pragmas += formatted("#pragma OPENCL EXTENSION {} : enable\n", row.name);
    }
  }
  return pragmas;
}

}  // namespace gauntlet
