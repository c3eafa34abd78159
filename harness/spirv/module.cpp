#include "spirv/module.h"

#include <algorithm>
#include <array>
#include <span>

#include "base/text.h"

namespace gauntlet::spirv {
namespace {

// From the SPIR-V specification.
constexpr uint32_t kMagicNumber = 0x07230203;
constexpr size_t kHeaderWords = 5;
constexpr uint32_t kOpExtension = 10;
constexpr uint32_t kOpMemoryModel = 14;
constexpr uint32_t kOpConstant = 43;
constexpr uint32_t kOpConstantComposite = 44;
constexpr uint32_t kOpConstantNull = 46;
constexpr uint32_t kOpVariable = 59;
constexpr uint32_t kOpDecorate = 71;
constexpr uint32_t kLinkageAttributes = 41;
constexpr uint32_t kImport = 1;
constexpr uint32_t kPhysical32 = 1;
constexpr uint32_t kPhysical64 = 2;

// From the OpenCL SPIR-V environment specification, and from these extensions.
constexpr auto kImpliedExtensions = std::to_array<std::pair<const char*, const char*>>({
    {"cl_khr_extended_bit_ops", "SPV_KHR_bit_instructions"},
    {"cl_khr_integer_dot_product", "SPV_KHR_integer_dot_product"},
    {"cl_khr_subgroup_rotate", "SPV_KHR_subgroup_rotate"},
    {"cl_khr_work_group_uniform_arithmetic", "SPV_KHR_uniform_group_instructions"},
    {"cl_khr_expect_assume", "SPV_KHR_expect_assume"},
    {"cl_khr_spirv_linkonce_odr", "SPV_KHR_linkonce_odr"},
    {"cl_khr_spirv_no_integer_wrap_decoration", "SPV_KHR_no_integer_wrap_decoration"},
    {"cl_ext_float_atomics", "SPV_EXT_shader_atomic_float_add"},
    {"cl_ext_float_atomics", "SPV_EXT_shader_atomic_float_min_max"},
    {"cl_ext_float_atomics", "SPV_EXT_shader_atomic_float16_add"},
    {"cl_intel_spirv_subgroups", "SPV_INTEL_subgroups"},
});

std::string text_in(std::span<const uint32_t> words) {
  const std::string_view bytes(reinterpret_cast<const char*>(words.data()), words.size_bytes());
  return std::string(bytes.substr(0, bytes.find('\0')));
}

}  // namespace

std::vector<std::string> extensions_of(const DeviceFacts& device) {
  std::vector<std::string> names;
  for (const auto& [of_opencl, of_spirv] : kImpliedExtensions) {
    if (std::ranges::count(device.extensions, of_opencl) != 0) {
      names.emplace_back(of_spirv);
    }
  }
  return names;
}

int newest_version(const DeviceFacts& device) {
  int newest = 0;
  for (const std::string& language : split(device.intermediate_languages, ' ')) {
    if (language.size() == 10 && language.starts_with("SPIR-V_")) {
      newest = std::max(newest, (language[7] - '0') * 100 + (language[9] - '0') * 10);
    }
  }
  return newest;
}

Module::Module(std::string_view bytes) : words_(bytes.size() / sizeof(uint32_t)) {
  std::copy_n(bytes.data(), words_.size() * sizeof(uint32_t), reinterpret_cast<char*>(words_.data()));
  for (size_t at = kHeaderWords; at < words_.size();) {
    const size_t end = std::min<size_t>(at + std::max(words_[at] >> 16, 1U), words_.size());
    instructions_.push_back({words_[at] & 0xffff, {words_.data() + at + 1, words_.data() + end}});
    at = end;
  }
}

std::optional<std::string> Module::misfit(const DeviceFacts& device) const {
  if (words_.size() < kHeaderWords || words_[0] != kMagicNumber) {
    return "it is no binary module of SPIR-V";
  }
  const auto version = static_cast<int>((words_[1] >> 16 & 0xff) * 100 + (words_[1] >> 8 & 0xff) * 10);
  if (version > newest_version(device)) {
    return formatted("it is of SPIR-V {}, and the device takes up to {}", version_text(version),
                     version_text(newest_version(device)));
  }
  for (const auto& [opcode, operands] : instructions_) {
    if (opcode == kOpMemoryModel && !operands.empty() &&
        operands[0] != (device.address_bits == 64 ? kPhysical64 : kPhysical32)) {
      return formatted("its addresses are not of {} bits", device.address_bits);
    }
    if (opcode == kOpExtension && std::ranges::count(extensions_of(device), text_in(operands)) == 0) {
      return formatted("it uses {}, which none of the device's extensions implies", text_in(operands));
    }
    // A translator leaves a built-in that it does not know as a call, for a linker to fill in.
    if (opcode == kOpDecorate && operands.size() > 3 && operands[1] == kLinkageAttributes &&
        operands.back() == kImport) {
      const std::string name = text_in(std::span(operands).subspan(2, operands.size() - 3));
      if (!name.starts_with("__spirv_BuiltIn")) {
        return formatted("it imports {}, which no driver has to supply", name);
      }
    }
  }
  return std::nullopt;
}

const Module::Instruction* Module::constant_named(uint32_t id) const {
  const auto found = std::ranges::find_if(instructions_, [&](const Instruction& one) {
    return (one.opcode == kOpConstant || one.opcode == kOpConstantComposite || one.opcode == kOpConstantNull) &&
           one.operands.size() > 1 && one.operands[1] == id;
  });
  return found == instructions_.end() ? nullptr : &*found;
}

// These instructions start with a type and their own id. A variable then has its storage class and its initialiser.
std::optional<uint64_t> Module::initial_bits(size_t lane) const {
  const auto variable = std::ranges::find(instructions_, kOpVariable, &Instruction::opcode);
  const Instruction* value = variable != instructions_.end() && variable->operands.size() > 3
                                 ? constant_named(variable->operands[3])
                                 : nullptr;
  if (value != nullptr && value->opcode == kOpConstantComposite) {
    value = 2 + lane < value->operands.size() ? constant_named(value->operands[2 + lane]) : nullptr;
  }
  if (value == nullptr || value->opcode == kOpConstantComposite) {
    return std::nullopt;
  }
  const auto word = [&](size_t at) -> uint64_t { return at < value->operands.size() ? value->operands[at] : 0; };
  return word(2) | word(3) << 32;
}

}  // namespace gauntlet::spirv
