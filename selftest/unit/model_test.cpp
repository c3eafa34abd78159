#include <gmock/gmock.h>

#include "base/error.h"
#include "model/case.h"
#include "model/compare.h"
#include "model/device_choice.h"
#include "selftest/unit/devices.h"

namespace gauntlet::selftest {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

Capabilities device(const char* version, const char* language, std::vector<int> all_languages = {}) {
  DeviceFacts facts = full_profile_device();
  facts.version = version;
  facts.language_version = language;
  facts.all_language_versions = std::move(all_languages);
  return capabilities_of(facts);
}

TEST(Capabilities, TheHighestUsableLanguageIsChosen) {
  EXPECT_EQ(build_options({}, device("OpenCL 1.0", ""), ""), "");
  EXPECT_EQ(build_options({}, device("OpenCL 1.1 Mesa 22.3", "OpenCL C 1.1 "), "-DX"), "-cl-std=CL1.1 -DX");
  EXPECT_EQ(build_options({}, device("OpenCL 2.2", "OpenCL C 2.0"), ""), "-cl-std=CL2.0");
  EXPECT_EQ(build_options({}, device("OpenCL 3.1", "OpenCL C 1.2", {310, 100, 120, 300, 400}), ""), "-cl-std=CL3.1");
  EXPECT_EQ(build_options({120, false}, device("OpenCL 2.0", "OpenCL C 2.0"), ""), "-cl-std=CL1.2 -cl-opt-disable");
}

TEST(Capabilities, Version3NeedNotHaveLanguage2) {
  const Capabilities caps = device("OpenCL 3.0", "OpenCL C 1.2", {100, 110, 120, 300});
  EXPECT_THAT(caps.languages, ElementsAre(110, 120, 300));
  EXPECT_THAT(skip_reason({.build = {.language = 200}}, caps), Optional(HasSubstr("OpenCL C 2.0")));
  EXPECT_EQ(skip_reason({.needs = {.language = 200}}, caps), std::nullopt);
}

TEST(Capabilities, CollectivesAreMandatoryInVersion2Only) {
  EXPECT_FALSE(device("OpenCL 1.2", "OpenCL C 1.2").features.has(Feature::work_group_collectives));
  EXPECT_TRUE(device("OpenCL 2.1", "OpenCL C 2.0").features.has(Feature::work_group_collectives));
  const Capabilities latest = device("OpenCL 3.1", "OpenCL C 1.2", {310});
  EXPECT_FALSE(latest.features.has(Feature::work_group_collectives));
  EXPECT_TRUE(latest.features.has(Feature::extended_bit_ops));
}

TEST(Capabilities, Language2AloneBringsNoFeatureOfVersion2) {
  for (const Feature feature :
       {Feature::non_uniform_groups, Feature::generic_address_space, Feature::work_group_collectives}) {
    EXPECT_FALSE(device("OpenCL 1.2", "OpenCL C 2.0").features.has(feature));
    EXPECT_TRUE(device("OpenCL 2.0", "OpenCL C 2.0").features.has(feature));
  }
}

TEST(Capabilities, TheEmbeddedProfileMayLackLongAndACompiler) {
  DeviceFacts facts = full_profile_device();
  facts.profile = "EMBEDDED_PROFILE";
  const Case wide{.type = {Scalar::u64}};
  EXPECT_THAT(skip_reason(wide, capabilities_of(facts)), Optional(HasSubstr("cles_khr_int64")));
  facts.extensions = {"cles_khr_int64"};
  EXPECT_EQ(skip_reason(wide, capabilities_of(facts)), std::nullopt);
  facts.has_compiler = false;
  EXPECT_THAT(skip_reason(wide, capabilities_of(facts)), Optional(HasSubstr("compiler")));
}

TEST(DeviceChoice, PrefersAGpuAndTakesNamesOrPositions) {
  const Inventory inventory{{"Empty", "PoCL", "NVIDIA CUDA"},
                            {{.platform_index = 1, .platform = "PoCL", .name = "pthread", .type = "cpu"},
                             {.platform_index = 2, .platform = "NVIDIA CUDA", .name = "H100", .type = "gpu"}}};
  EXPECT_EQ(choose_device(inventory, "").name, "H100");
  EXPECT_EQ(choose_device(inventory, "pocl").name, "pthread");
  EXPECT_EQ(choose_device(inventory, "1:0").name, "pthread");
  EXPECT_THROW(choose_device(inventory, "0:0"), UsageError);
  Inventory without_compiler = inventory;
  std::ranges::find(without_compiler.devices, "H100", &DeviceFacts::name)->has_compiler = false;
  EXPECT_EQ(choose_device(without_compiler, "").name, "pthread");
}

// Poisons an output, lets `kernel` write to it, and compares.
Result check(Expectation expectation, const std::function<void(std::span<uint8_t>)>& kernel) {
  expectation.provenance = [](size_t element, int /*lane*/) { return Provenance{std::to_string(element)}; };
  Launch launch{.buffers = {{}}};
  expect(launch, std::move(expectation));
  Bytes after = launch.buffers[0].contents;
  kernel(std::span(after).subspan(kGuardBytes));
  Result result;
  ThreadPool threads(1);
  compare(launch.expectations[0], launch.buffers[0].contents, after, result, threads);
  return result;
}

TEST(Compare, FindsEveryFlippedBitButThoseOfPadding) {
  const Expectation two_vectors{.type = {Scalar::u8, 3}, .expected = {1, 2, 3, 0, 4, 5, 6, 0}};
  for (int byte = -static_cast<int>(kGuardBytes); byte < 8 + static_cast<int>(kGuardBytes); ++byte) {
    const Result result = check(two_vectors, [&](std::span<uint8_t> out) {
      std::ranges::copy(two_vectors.expected, out.begin());
      *(out.data() + byte) ^= 1 << (byte & 7);
    });
    EXPECT_EQ(result.status, byte == 3 || byte == 7 ? Status::pass : Status::fail) << byte;
  }
}

TEST(Compare, AWarningHidesNoFailure) {
  const Expectation two{.type = {Scalar::u8},
                        .expected = {1, 2},
                        .allowances = {{.lane = 0, .values = Accepted::any(), .warning = "unusual"}}};
  const auto after_writing = [&](Bytes bytes) {
    return check(two, [&](std::span<uint8_t> out) { std::ranges::copy(bytes, out.begin()); });
  };
  EXPECT_EQ(after_writing({1, 2}).status, Status::pass);
  EXPECT_EQ(after_writing({7, 2}).status, Status::warn);
  EXPECT_EQ(after_writing({7, 2}).message, "unusual");
  const Result wrong = after_writing({7, 8});
  EXPECT_EQ(wrong.status, Status::fail);
  EXPECT_EQ(wrong.mismatch.value_or(Mismatch{}).actual.decimal, "8");
  const Result stray = after_writing({7, 2, 0});
  EXPECT_EQ(stray.status, Status::fail);
  EXPECT_FALSE(stray.mismatch);
}

TEST(Compare, AllowancesAcceptWhatTheySayAndNeverThePoison) {
  using enum Scalar;
  struct Row {
    Allowance allowance;
    uint32_t accepted;
    uint32_t refused;
  };
  constexpr uint32_t kOne = 0x3f800000;
  for (const Row& row : {Row{{0, Accepted::nonzero()}, 2, 0}, Row{{0, Accepted::nan(f32)}, 0xffc00001, 0x7f800000},
                         Row{{0, Accepted::only(~kOne, f32)}, ~kOne, 5},
                         Row{{0, Accepted::reals(0.5, 1.5, f32)}, 0x3fc00000, 0x7fc00000},
                         Row{{0, Accepted::reals(0.5, 1.5, f32)}, 0x3f000000, 0x3fc00001},
                         Row{{0, Accepted::reals(-8, 1, f32)}, 0x80000000, 0xc1000001}}) {
    const Expectation one{.type = {Scalar::f32}, .expected = {0, 0, 0x80, 0x3f}, .allowances = {row.allowance}};
    const auto writing = [](uint32_t bits) {
      return [=](std::span<uint8_t> out) { store_lane(out, Scalar::f32, 0, bits); };
    };
    EXPECT_EQ(check(one, writing(row.accepted)).status, Status::pass);
    EXPECT_EQ(check(one, writing(row.refused)).status, Status::fail);
    EXPECT_EQ(check(one, [](std::span<uint8_t>) {}).status, Status::fail);
  }
}

}  // namespace
}  // namespace gauntlet::selftest
