// What we read of a module, and what we add to the source that it is made from.
#include <gmock/gmock.h>

#include "selftest/unit/devices.h"
#include "spirv/module.h"
#include "spirv/source.h"

namespace gauntlet::selftest {
namespace {

using Instructions = std::vector<std::vector<uint32_t>>;  // Each is an opcode and its operands.

spirv::Module module_with(const Instructions& instructions, uint32_t minor_version = 0) {
  std::vector<uint32_t> words{0x07230203, 0x10000 | minor_version << 8, 0, 100, 0};
  for (std::vector<uint32_t> instruction : instructions) {
    instruction.front() |= static_cast<uint32_t>(instruction.size()) << 16;
    words.insert(words.end(), instruction.begin(), instruction.end());
  }
  return spirv::Module({reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t)});
}

DeviceFacts device_taking(std::string languages) {
  DeviceFacts device = full_profile_device();
  device.intermediate_languages = std::move(languages);
  device.address_bits = 64;
  return device;
}

TEST(SpirvModule, HasToSuitTheDevice) {
  const DeviceFacts device = device_taking("Other_9.9 SPIR-V_1.2 SPIR-V_1.0");
  const auto misfit = [&](const spirv::Module& module) { return module.misfit(device).value_or("fits"); };
  EXPECT_EQ(spirv::newest_version(device_taking("")), 0);
  EXPECT_EQ(misfit(module_with({{14, 2, 2}}, 2)), "fits");
  EXPECT_THAT(misfit(module_with({{14, 2, 2}}, 3)), testing::HasSubstr("SPIR-V 1.3, and the device takes up to 1.2"));
  EXPECT_THAT(misfit(module_with({{14, 1, 2}})), testing::HasSubstr("not of 64 bits"));
  EXPECT_THAT(misfit(spirv::Module("kernel void source() {}")), testing::HasSubstr("no binary module"));
  constexpr uint32_t kDot = 0x746f64;
  EXPECT_THAT(misfit(module_with({{71, 5, 41, kDot, 1}})), testing::HasSubstr("imports dot,"));
  EXPECT_EQ(misfit(module_with({{71, 5, 41, kDot, 0}})), "fits");
  EXPECT_THAT(misfit(module_with({{10, kDot}})), testing::HasSubstr("uses dot,"));
}

TEST(SpirvModule, GivesTheLanesOfItsFirstVariable) {
  const spirv::Module module = module_with({{43, 1, 10, 7, 9}, {46, 1, 11}, {44, 2, 12, 10, 11}, {59, 3, 13, 0, 12}});
  EXPECT_EQ(module.initial_bits(0), 0x900000007);
  EXPECT_EQ(module.initial_bits(1), 0);
  EXPECT_EQ(module.initial_bits(2), std::nullopt);
  EXPECT_EQ(module_with({{59, 3, 13, 0}}).initial_bits(0), std::nullopt);
}

// The sanitizers watch this.
TEST(SpirvModule, CutShortIsReadWithinItsBytes) {
  const std::vector<uint32_t> words =
      module_with({{14, 2, 2}, {71, 5, 41, 0x61616161, 0}, {43, 1, 10, 7}, {59, 3, 13, 0, 10}}).words();
  const std::string_view bytes(reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t));
  for (size_t length = 0; length <= bytes.size(); ++length) {
    const spirv::Module module(bytes.substr(0, length));
    EXPECT_EQ(module.initial_bits(0).has_value(), length == bytes.size());
    EXPECT_TRUE(length >= 20 || module.misfit(device_taking("SPIR-V_1.0")).has_value());
  }
}

TEST(SpirvSource, ChecksOnlyTheDimensionsThatMayBeOutOfRange) {
  EXPECT_EQ(
      spirv::for_outside_compiler("get_global_id(0) + get_local_size(2U) + get_local_size(20) + my_get_group_id(d)",
                                  capabilities_of(full_profile_device())),
      "#define __OPENCL_VERSION__ 120\n"
      "size_t checked_get_local_size(uint d) { return d < 3 ? get_local_size(d) : 1; }\n"
      "#line 1\n"
      "get_global_id(0) + get_local_size(2U) + checked_get_local_size(20) + my_get_group_id(d)");
}

}  // namespace
}  // namespace gauntlet::selftest
