// Sets of accepted values, and which floating results are in them.
#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <numbers>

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
  std::array<double, 3> operands;
  std::string_view accepted;
  FloatRules rules;
  const Use* use = nullptr;
  Scalar scalar = Scalar::f32;
};

Accepted accepted_for(const Worked& worked) {
  static const Operations rows = math::rows();
  const auto row = std::ranges::find_if(rows, [&](const Operation& one) {
    return one.name + one.variant == worked.row && std::ranges::count(one.types, worked.scalar) != 0;
  });
  if (row == rows.end()) {
    throw std::invalid_argument(std::string(worked.row));
  }
  const Overload overload(*row, kSameWidth, {worked.scalar});
  Item item{};
  for (size_t operand = 0; operand < overload.arity; ++operand) {
    const double value = worked.operands.at(operand);
    const Scalar scalar = overload.operands[operand].element;
    item[operand][0] = is_floating(scalar) ? from_real(value, scalar) : static_cast<Wide>(value);
  }
  return real_result(overload, overload.lane(item, 0), worked.use, {worked.rules}).accepted;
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
      {"convert_float", {16777219}, "0x4b800002", {}, nullptr, Scalar::i32},
      {"convert_floatrtz", {-16777219}, "0xcb800001", {}, nullptr, Scalar::i32},
      {"convert_floatrtp", {16777217}, "0x4b800001", {}, nullptr, Scalar::i32},
      {"convert_floatrtn", {-16777217}, "0xcb800001", {}, nullptr, Scalar::i32},
      {"sqrt", {2}, "0x3fb504f3", {.rounds_division = true}},
      {"sinpi", {-3}, "0x80000000"},
      {"cospi", {1.5}, "0x00000000"},
      {"tanpi", {3}, "0x80000000"},
      {"tanpi", {1.5}, "0xff800000"},
      {"atan2pi", {-INFINITY, -INFINITY}, "0xbf400000"},
      {"exp", {-0.0}, "0x3f800000"},
      {"pow", {-1, INFINITY}, "0x3f800000"},
      {"pow", {NAN, 0}, "0x3f800000"},
      {"pow", {-0.0, -3}, "0xff800000"},
      {"powr", {1, INFINITY}, kNan},
      {"powr", {1, NAN}, kNan},
      {"pown", {NAN, 0}, "0x3f800000"},
      {"rootn", {-0.0, -2}, "0x7f800000"},
      {"rootn", {2, 0}, kNan},
      {"hypot", {NAN, -INFINITY}, "0x7f800000"},
      {"ceil", {-0.5}, "0x80000000"},
      {"fract", {-0x1p-100}, "0x3f7fffff"},
      {"fract", {-INFINITY}, "0x80000000"},
      {"fmin", {0, -0.0}, "0x00000000 0x80000000"},
      {"fma", {1 + 0x1p-12, 1 + 0x1p-12, -1}, "0x3a000400"},
      {"contraction_offmul_add", {1 + 0x1p-12, 1 + 0x1p-12, -1}, "0x3a000000"},
      {"contraction_onmul_add", {1 + 0x1p-12, 1 + 0x1p-12, -1}, "0x3a000000 0x3a000400"},
      {"convert_int_sat", {NAN}, "0x00000000"},
      {"convert_int_satrte", {2.5}, "0x00000002"},
      {"convert_int_sat", {0x1p31}, "0x7fffffff"},
      {"add", {-0.0, -0.0}, "0x00000000 0x80000000", {.ignores_zero_signs = true}},
  };
  for (const Worked& worked : examples) {
    EXPECT_EQ(in_hexadecimal(accepted_for(worked)), worked.accepted) << worked.row << " of " << worked.operands[0];
  }
}

struct Bounded {
  const char* test;
  long double (*exact)(long double a, long double b);
  std::array<double, 3> ulps;  // Of float, half and double, read from the specification a second time.
  double a = 0.625;
};

constexpr long double kPi = std::numbers::pi_v<long double>;

const std::vector<Bounded> kBounded{
    {"acos", [](auto a, auto) { return std::acos(a); }, {4, 2, 4}},
    {"acosh", [](auto a, auto) { return std::acosh(a); }, {4, 2, 4}, 1.625},
    {"acospi", [](auto a, auto) { return std::acos(a) / kPi; }, {5, 2, 5}},
    {"asin", [](auto a, auto) { return std::asin(a); }, {4, 2, 4}},
    {"asinh", [](auto a, auto) { return std::asinh(a); }, {4, 2, 4}},
    {"asinpi", [](auto a, auto) { return std::asin(a) / kPi; }, {5, 2, 5}},
    {"atan", [](auto a, auto) { return std::atan(a); }, {5, 2, 5}},
    {"atan2", [](auto a, auto b) { return std::atan2(a, b); }, {6, 2, 6}},
    {"atan2pi", [](auto a, auto b) { return std::atan2(a, b) / kPi; }, {6, 2, 6}},
    {"atanh", [](auto a, auto) { return std::atanh(a); }, {5, 2, 5}},
    {"atanpi", [](auto a, auto) { return std::atan(a) / kPi; }, {5, 2, 5}},
    {"cbrt", [](auto a, auto) { return std::cbrt(a); }, {2, 2, 2}},
    {"cos", [](auto a, auto) { return std::cos(a); }, {4, 2, 4}},
    {"cosh", [](auto a, auto) { return std::cosh(a); }, {4, 2, 4}},
    {"cospi", [](auto a, auto) { return std::cos(a * kPi); }, {4, 2, 4}},
    {"degrees", [](auto a, auto) { return a * 180 / kPi; }, {2, 2, 2}},
    {"div", [](auto a, auto b) { return a / b; }, {2.5, 1, 0.5}},
    {"erf", [](auto a, auto) { return std::erf(a); }, {16, 4, 16}},
    {"erfc", [](auto a, auto) { return std::erfc(a); }, {16, 4, 16}},
    {"exp", [](auto a, auto) { return std::exp(a); }, {3, 2, 3}},
    {"exp10", [](auto a, auto) { return std::pow(10.0L, a); }, {3, 2, 3}},
    {"exp2", [](auto a, auto) { return std::exp2(a); }, {3, 2, 3}},
    {"expm1", [](auto a, auto) { return std::expm1(a); }, {3, 2, 3}},
    {"hypot", [](auto a, auto b) { return std::hypot(a, b); }, {4, 2, 4}},
    {"log", [](auto a, auto) { return std::log(a); }, {3, 2, 3}},
    {"log10", [](auto a, auto) { return std::log10(a); }, {3, 2, 3}},
    {"log1p", [](auto a, auto) { return std::log1p(a); }, {2, 2, 2}},
    {"log2", [](auto a, auto) { return std::log2(a); }, {3, 2, 3}},
    {"pow", [](auto a, auto b) { return std::pow(a, b); }, {16, 4, 16}},
    {"pown", [](auto a, auto b) { return std::pow(a, b); }, {16, 4, 16}},
    {"powr", [](auto a, auto b) { return std::pow(a, b); }, {16, 4, 16}},
    {"radians", [](auto a, auto) { return a * kPi / 180; }, {2, 2, 2}},
    {"rootn", [](auto a, auto b) { return std::pow(a, 1 / b); }, {16, 4, 16}},
    {"rsqrt", [](auto a, auto) { return 1 / std::sqrt(a); }, {2, 1, 2}},
    {"sin", [](auto a, auto) { return std::sin(a); }, {4, 2, 4}},
    {"sincos", [](auto a, auto) { return std::sin(a); }, {4, 2, 4}},
    {"sinh", [](auto a, auto) { return std::sinh(a); }, {4, 2, 4}},
    {"sinpi", [](auto a, auto) { return std::sin(a * kPi); }, {4, 2, 4}},
    {"sqrt", [](auto a, auto) { return std::sqrt(a); }, {3, 1.5, 0.5}},
    {"tan", [](auto a, auto) { return std::tan(a); }, {5, 2.5, 5}},
    {"tanh", [](auto a, auto) { return std::tanh(a); }, {5, 2, 5}},
    {"tanpi", [](auto a, auto) { return std::tan(a * kPi); }, {6, 2, 6}},
    {"tgamma", [](auto a, auto) { return std::tgamma(a); }, {16, 4, 16}},
};

// The host's long double is a second opinion here, and never a reference of the suite.
TEST(FloatResults, EndJustAtTheirBoundOnBothSides) {
  constexpr std::array kScalars{Scalar::f32, Scalar::f16, Scalar::f64};
  constexpr double kSecond = 3;
  for (const Bounded& function : kBounded) {
    for (size_t column = 0; column < kScalars.size(); ++column) {
      const Scalar scalar = kScalars[column];
      const long double exact = function.exact(function.a, kSecond);
      const long double unit = unit_in_last_place(static_cast<double>(exact), scalar);
      const Accepted accepted =
          accepted_for({.row = function.test, .operands = {function.a, kSecond}, .scalar = scalar});
      const uint64_t nearest = floating_bits(static_cast<double>(exact), scalar);
      for (uint64_t bits = nearest - 20; bits <= nearest + 20; ++bits) {
        EXPECT_EQ(accepted.holds(bits), std::abs(floating_value(bits, scalar) - exact) <= function.ulps[column] * unit)
            << function.test << " of " << name_of(scalar) << ", " << static_cast<int64_t>(bits - nearest) << " away";
      }
    }
  }
}

TEST(FloatResults, OfHalfQuotientsAreOpenWhereUnsafeArithmeticLeavesDivisionOpen) {
  constexpr FloatRules kUnsafe{.is_unsafe = true};
  for (const std::string_view row : {"half_divide", "half_recip"}) {
    EXPECT_EQ(accepted_for({row, {0x1p127, 0x1p127}, "", kUnsafe}), Accepted::any()) << row;
    EXPECT_NE(accepted_for({row, {0x1p127, 0x1p127}}), Accepted::any()) << row;
    EXPECT_FALSE(accepted_for({row, {0x1p60, 0x1p60}, "", kUnsafe}).holds(0)) << row;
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
