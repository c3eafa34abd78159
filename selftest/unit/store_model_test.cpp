// Rounding to half, the model of memory, and the launches of test_store.
#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <set>

#include "families/memory/memory.h"
#include "families/memory/values.h"
#include "model/compare.h"
#include "model/select.h"
#include "selftest/unit/devices.h"
#include "selftest/unit/host_launcher.h"
#include "test_store/area.h"

namespace gauntlet::store {
namespace {

using namespace memory;
using testing::HasSubstr;

constexpr std::array kModes{Rounding::nearest_even, Rounding::toward_zero, Rounding::up, Rounding::down};

std::array<uint64_t, 4> in_each_mode(double value) {
  std::array<uint64_t, 4> halves{};
  std::ranges::transform(kModes, halves.begin(),
                         [=](Rounding mode) { return floating_bits(value, Scalar::f16, mode); });
  return halves;
}

TEST(Floating, RoundsWorkedExamples) {
  const std::vector<std::pair<double, std::array<uint64_t, 4>>> examples{
      {1, {0x3c00, 0x3c00, 0x3c00, 0x3c00}},          {-0.0, {0x8000, 0x8000, 0x8000, 0x8000}},
      {2049, {0x6800, 0x6800, 0x6801, 0x6800}},       {-2051, {0xe802, 0xe801, 0xe801, 0xe802}},
      {65519, {0x7bff, 0x7bff, 0x7c00, 0x7bff}},      {65520, {0x7c00, 0x7bff, 0x7c00, 0x7bff}},
      {-1e300, {0xfc00, 0xfbff, 0xfbff, 0xfc00}},     {0x1p-25, {0, 0, 1, 0}},
      {-0x1p-1074, {0x8000, 0x8000, 0x8000, 0x8001}}, {0x1.ffcp-15, {0x400, 0x3ff, 0x400, 0x3ff}},
      {INFINITY, {0x7c00, 0x7c00, 0x7c00, 0x7c00}},   {NAN, {0x7e00, 0x7e00, 0x7e00, 0x7e00}},
  };
  for (const auto& [value, halves] : examples) {
    EXPECT_EQ(in_each_mode(value), halves) << value;
  }
}

TEST(Floating, RoundsEveryHalfAndTie) {
  for (uint64_t half = 0; half < 0x7bff; ++half) {
    const double tie = (floating_value(half, Scalar::f16) + floating_value(half + 1, Scalar::f16)) / 2;
    ASSERT_EQ(in_each_mode(floating_value(half, Scalar::f16)), (std::array{half, half, half, half}));
    ASSERT_EQ(in_each_mode(tie), (std::array{half + half % 2, half, half + 1, half}));
    ASSERT_EQ(floating_bits(std::nextafter(tie, 0), Scalar::f16), half);
    ASSERT_EQ(floating_bits(-std::nextafter(tie, 1e9), Scalar::f16), 0x8001 + half);
  }
}

TEST(Floating, AgreesWithTheHostsFloatAndDouble) {
  Random random(1, "floating", Scalar::f64);
  for (int draw = 0; draw < 20000; ++draw) {
    const double value = std::ldexp(static_cast<int64_t>(random.bits()), static_cast<int>(random.below(280)) - 217);
    ASSERT_EQ(floating_bits(value, Scalar::f32), std::bit_cast<uint32_t>(static_cast<float>(value)));
    ASSERT_EQ(floating_bits(value, Scalar::f64), std::bit_cast<uint64_t>(value));
  }
}

TEST(StoreValues, SweepsHoldEveryHalfAndEveryTie) {
  const auto sorted_sweep = [](Scalar scalar) {
    std::vector<uint64_t> pool = value_pool(memory::Values::all_halves, scalar, Random(1, "", scalar));
    std::ranges::sort(pool);
    return pool;
  };
  const std::vector<uint64_t> halves = sorted_sweep(Scalar::f16);
  const std::vector<uint64_t> floats = sorted_sweep(Scalar::f32);
  EXPECT_EQ(std::set(halves.begin(), halves.end()).size(), 65536);
  for (uint64_t half = 0x8000; half < 0xfbff; ++half) {
    const double tie = (floating_value(half, Scalar::f16) + floating_value(half + 1, Scalar::f16)) / 2;
    for (const int step : {-1, 0, 1}) {
      ASSERT_TRUE(std::ranges::binary_search(floats, floating_bits(tie, Scalar::f32) + step)) << half;
    }
  }
}

// The verdict when a float is stored to the first of two halves, and the device leaves these bits in them.
Result verdict(const DeviceFacts& device, std::optional<Rounding> rounding, float value, uint16_t first,
               uint16_t second = 0x1234) {
  const Capabilities caps = capabilities_of(device);
  const Row row{.rounding = rounding};
  Bytes source(sizeof value);
  store_lane(source, Scalar::f32, 0, std::bit_cast<uint32_t>(value));
  Memory memory(row, {input({Scalar::f32}), output({Scalar::f16})}, {source, {0, 0, 0x34, 0x12}}, caps);
  WorkItem item({}, memory);
  item.copy(item["out"], item["in"], 1);
  Expectation expectation = memory.expectation(1);
  expectation.provenance = [&](size_t lane, int) { return memory.provenance(1, lane); };
  Launch launch{.buffers = {{}}};
  expect(launch, expectation);
  Bytes after = launch.buffers[0].contents;
  store_lane(std::span(after).subspan(kGuardBytes), Scalar::u32, 0, first | uint32_t{second} << 16);
  Result result;
  ThreadPool threads(1);
  compare(launch.expectations[0], launch.buffers[0].contents, after, result, threads);
  return result;
}

TEST(StoreMemory, AllowsOnlyWhatTheDeviceMayDo) {
  DeviceFacts flushing = selftest::full_profile_device();
  DeviceFacts exact = flushing;
  exact.single_fp_config = 7;
  DeviceFacts embedded = flushing;
  embedded.profile = "EMBEDDED_PROFILE";
  EXPECT_EQ(verdict(exact, Rounding::up, 0x1p-140F, 1).status, Status::pass);
  EXPECT_EQ(verdict(exact, Rounding::up, 0x1p-140F, 0).status, Status::fail);
  EXPECT_EQ(verdict(flushing, Rounding::up, 0x1p-140F, 0).status, Status::pass);
  EXPECT_EQ(verdict(flushing, {}, 0x1p-20F, 0).status, Status::fail);
  EXPECT_EQ(verdict(embedded, {}, 0x1p-20F, 0).status, Status::pass);
  EXPECT_EQ(verdict(embedded, {}, 2051, 0x6801).status, Status::pass);
  EXPECT_EQ(verdict(exact, {}, 2051, 0x6801).status, Status::fail);
  EXPECT_EQ(verdict(exact, {}, NAN, 0xfc01).status, Status::pass);
  EXPECT_EQ(verdict(exact, {}, NAN, 0x7c00).status, Status::fail);
  EXPECT_THAT(verdict(exact, {}, 1, 0x3c00, 0).message, HasSubstr("had to keep its value"));
  EXPECT_EQ(verdict(exact, {}, 1, 0xc3ff).message, "wrong result");
}

TEST(StoreCases, TheDefaultLevelMisalignsEveryOverload) {
  Catalogue catalogue;
  add_area(catalogue);
  const Capabilities caps = capabilities_of(model_device());
  const Query query{.patterns = {"v*.computed", "v*.dense"}, .excluded = {"vloada_*", "vstorea_*"}};
  std::set<std::string> overloads;
  for (const CaseId id : select_cases(catalogue, query).cases) {
    const Case one = catalogue.describe(id);
    if (one.variant.name().ends_with("computed") ||
        catalogue.emit("k", std::array{id}, caps, 1, {}).source.body.find("m + get_group_id(0)") != std::string::npos) {
      overloads.insert(one.name().substr(0, one.name().find('.')));  // Up to its address space.
    }
  }
  // Widths, types and spaces of vloadN and vstoreN; of the half loads; and of the half stores in their five modes.
  EXPECT_EQ(overloads.size(), 5 * 11 * (5 + 4) + 6 * 5 + 6 * 2 * 4 * 5);
}

// The type that stands before the first of these names in a source, without any star.
std::string type_before(const std::string& source, std::string_view name) {
  const size_t end = source.find_last_not_of("* ", source.find(name)) + 1;
  const size_t start = source.find_last_of(" (\n", end - 1) + 1;
  return source.substr(start, end - start);
}

TEST(StoreCases, UseMemoryAsTheTypeThatItIsDeclaredAs) {
  Catalogue catalogue;
  add_area(catalogue);
  const Capabilities caps = capabilities_of(model_device());
  const Query query{.patterns = {"*/int3/*", "*_member/float/*"},
                    .excluded = {"*opt_disable", "*cl_1_2"},
                    .level = Level::exhaustive};
  size_t declared = 0;
  for (const CaseId id : select_cases(catalogue, query).cases) {
    const std::string source = catalogue.emit("k", std::array{id}, caps, 1, {}).source.text();
    EXPECT_THAT(source, testing::Not(HasSubstr("int4")));
    for (const char* memory : {" private_m[", " local_m_0"}) {
      if (source.find(memory) != std::string::npos) {
        EXPECT_EQ(type_before(source, memory), type_before(source, " m = ")) << source;
        EXPECT_THAT(source, testing::Not(HasSubstr("*)m;"))) << "it is used as yet another type";
        ++declared;
      }
    }
  }
  EXPECT_GT(declared, 50);
}

}  // namespace
}  // namespace gauntlet::store
