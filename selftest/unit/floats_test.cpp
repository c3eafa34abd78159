// Sets of accepted values, and which floating results are in them.
#include <gmock/gmock.h>

#include <bit>
#include <cmath>

#include "families/expr/real_results.h"
#include "kit/numbers.h"
#include "selftest/unit/devices.h"
#include "test_math/area.h"

namespace gauntlet::selftest {
namespace {

TEST(AcceptedValues, RangesHoldJustTheNumbersBetweenTheirEnds) {
  Random random(1, "accepted", Scalar::f16);
  for (int draw = 0; draw < 12; ++draw) {
    const Wide low = random.mixed_magnitude(18, true);
    const Wide high = low + random.mixed_magnitude(17, false);
    const std::array ends{static_cast<double>(low) / 3, static_cast<double>(high) / 3};
    const Accepted reals = Accepted::reals(ends[0], ends[1], Scalar::f16);
    const Accepted integers = Accepted::integers(low, high, Scalar::i16);
    const Accepted nans = Accepted::nan(Scalar::f16);
    for (uint64_t bits = 0; bits < 65536; ++bits) {
      const double value = floating_value(bits, Scalar::f16);
      ASSERT_EQ(reals.holds(bits), ends[0] <= value && value <= ends[1]) << bits;
      ASSERT_EQ(integers.holds(bits), low <= wrapped(bits, Scalar::i16) && wrapped(bits, Scalar::i16) <= high) << bits;
      ASSERT_EQ(nans.holds(bits), std::isnan(value)) << bits;
    }
  }
}

TEST(AcceptedValues, AreShownAsNumbers) {
  Accepted some = Accepted::reals(1, 1.5, Scalar::f32);
  some |= Accepted::reals(1.25, 2, Scalar::f32);
  some |= Accepted::nan(Scalar::f32);
  EXPECT_EQ(some.text(Scalar::f32), "1 to 2, or any NaN");
}

constexpr FloatRules kFlushing{.may_flush = true};
constexpr FloatRules kLeastEmbedded{true, false, Rounding::toward_zero, true};

struct Worked {
  std::string_view row;  // Its test and variant.
  std::array<double, 2> operands;
  std::string_view accepted;
  FloatRules rules;
  const Use* use = nullptr;
};

Accepted accepted_for(const Worked& worked) {
  static const Operations rows = math::rows();
  const Operation& row =
      *std::ranges::find(rows, worked.row, [](const Operation& one) { return one.name + one.variant; });
  const Overload overload(row, kSameWidth, {row.types.front()});
  Item item{};
  for (size_t operand = 0; operand < overload.arity; ++operand) {
    const double value = worked.operands.at(operand);
    item[operand][0] = is_floating(row.types.front()) ? from_real(value, Scalar::f32) : static_cast<Wide>(value);
  }
  return real_result(overload, overload.lane(item, 0), worked.use, worked.rules).accepted;
}

std::string in_hexadecimal(const Accepted& accepted) {
  std::string text;
  for (const auto [low, high] : accepted.ranges()) {
    text +=
        (text.empty() ? "" : " ") + hex_text(low, Scalar::f32) + (low == high ? "" : '-' + hex_text(high, Scalar::f32));
  }
  return text;
}

TEST(FloatResults, AreThoseOfTheSpecification) {
  constexpr std::string_view kAny = "0x00000000-0xffffffff";
  constexpr std::string_view kNan = "0x7f800001-0x7fffffff 0xff800001-0xffffffff";
  const Use* less_than_a = &std::ranges::find(situations(), "compared", &Situation::name)->uses.at(1);
  const Use* at_least_1 = less_than_a - 1;
  const std::vector<Worked> examples{
      {"add", {1, 0x1p-24}, "0x3f800000"},
      {"add", {1 + 0x1p-23, 0x1p-24}, "0x3f800002"},
      {"add", {-0.0, 0}, "0x00000000"},
      {"add", {-0.0, -0.0}, "0x80000000"},
      {"add", {INFINITY, -INFINITY}, kNan},
      {"add", {0x1p-149, 0x1p-149}, "0x00000002"},
      {"add", {0x1p-149, 0x1p-149}, "0x00000000 0x00000001 0x00000002 0x80000000", kFlushing},
      {"add", {0x1.8p-126, -0x1p-126}, "0x00000000 0x00400000 0x80000000", kFlushing},
      {"add", {1, -0x1p-100}, "0x3f7fffff 0x3f800000", kLeastEmbedded},
      {"add", {0x1p127, 0x1p127}, "0x7f800000"},
      {"add", {0x1p127, 0x1p127}, kAny, kLeastEmbedded},
      {"sqrt", {9}, "0x403ffffd-0x40400003"},
      {"sqrt", {9}, "0x403ffffc-0x40400004", kLeastEmbedded},
      {"sqrt", {4}, "0x3ffffffd-0x40000001"},
      // The root is 0x3fb504f3 and a fifth of a unit, so three units below that value are too far.
      {"sqrt", {2}, "0x3fb504f1-0x3fb504f6"},
      {"sqrt", {-0.0}, "0x80000000"},
      {"sqrt", {INFINITY}, "0x7f800000"},
      {"sqrt", {-0x1p-149}, kNan},
      {"sqrt", {-0x1p-149}, "0x00000000 0x7f800001-0x7fffffff 0x80000000 0xff800001-0xffffffff", kFlushing},
      {"sqrt", {1}, "0x00000000 0x00000001", {}, at_least_1},
      {"sqrt", {9}, "0x00000001", {}, at_least_1},
      {"add", {0x1p-149, -0x1p-149}, "0x00000001", {}, less_than_a},
      {"add", {0x1p-149, -0x1p-149}, "0x00000000 0x00000001", kFlushing, less_than_a},
      {"convert_float", {16777219}, "0x4b800002"},
      {"convert_floatrtz", {-16777219}, "0xcb800001"},
      {"convert_floatrtp", {16777217}, "0x4b800001"},
      {"convert_floatrtn", {-16777217}, "0xcb800001"},
  };
  for (const Worked& worked : examples) {
    EXPECT_EQ(in_hexadecimal(accepted_for(worked)), worked.accepted) << worked.row << " of " << worked.operands[0];
  }
}

TEST(FloatResults, OfASumAreTheHostsOwn) {
  Random random(1, "sums", Scalar::f32);
  for (int draw = 0; draw < 5000; ++draw) {
    const auto a = static_cast<float>(real_value(random_floating(random, Scalar::f32), Scalar::f32));
    const auto b = static_cast<float>(real_value(random_floating(random, Scalar::f32), Scalar::f32));
    const Accepted sum =
        std::isnan(a + b) ? Accepted::nan(Scalar::f32) : Accepted::only(std::bit_cast<uint32_t>(a + b), Scalar::f32);
    ASSERT_EQ(accepted_for({"add", {a, b}}), sum) << a << " + " << b;
  }
}

TEST(FloatResults, FollowTheDeviceAndTheBuildOptions) {
  DeviceFacts device = full_profile_device();
  device.single_fp_config = 7;
  EXPECT_FALSE(float_rules(capabilities_of(device), Scalar::f32).may_flush);
  EXPECT_TRUE(float_rules(capabilities_of(device, "-cl-denorms-are-zero"), Scalar::f32).may_flush);
  device.profile = "EMBEDDED_PROFILE";
  device.single_fp_config = 8;
  const FloatRules least = float_rules(capabilities_of(device), Scalar::f32);
  EXPECT_TRUE(least.may_flush && !least.has_infinities && least.rounding == Rounding::toward_zero && least.is_embedded);
}

}  // namespace
}  // namespace gauntlet::selftest
