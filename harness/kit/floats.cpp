#include "kit/floats.h"

#include <bit>
#include <cmath>

namespace gauntlet {
namespace {

// Bits of CL_DEVICE_SINGLE_FP_CONFIG and its kin.
constexpr uint64_t kHasDenormals = 1;
constexpr uint64_t kHasInfinities = 2;
constexpr uint64_t kRoundsToNearest = 4;

Accepted zeros(Scalar scalar) { return Accepted::reals(0, 0, scalar); }

Rounding rounding_of(const RealFunction& function, const FloatRules& rules) {
  return function.rounding.value_or(rules.rounding);
}

// For operands that are taken as they are.
Accepted near(double exact, const RealFunction& function, Scalar scalar, const FloatRules& rules) {
  if (!rules.has_infinities && !std::isfinite(floating_value(floating_bits(exact, scalar), scalar))) {
    return Accepted::any();
  }
  if (std::isnan(exact)) {
    return Accepted::nan(scalar);
  }
  Accepted accepted = Accepted::only(floating_bits(exact, scalar, rounding_of(function, rules)), scalar);
  // Where the device rounds toward zero, its compiler may still fold constants to nearest.
  accepted |= Accepted::only(floating_bits(exact, scalar, rounding_of(function, {})), scalar);
  // Zeros and infinities are prescribed, whatever the bound.
  if (const double ulps = rules.is_embedded ? function.embedded_ulps : function.ulps;
      ulps != 0 && exact != 0 && std::isfinite(exact)) {
    // At a power of two, the specification's unit is the smaller one.
    const double bound = ulps * unit_in_last_place(std::nextafter(exact, 0), scalar);
    accepted |= Accepted::reals(exact - bound, exact + bound, scalar);
  }
  if (rules.may_flush && is_denormal(exact, scalar)) {
    accepted |= zeros(scalar);
  }
  return accepted;
}

}  // namespace

FloatRules float_rules(const Capabilities& caps, Scalar scalar) {
  const DeviceFacts& facts = caps.facts;
  const uint64_t config = scalar == Scalar::f16   ? facts.half_fp_config
                          : scalar == Scalar::f64 ? facts.double_fp_config
                                                  : facts.single_fp_config;
  const bool is_full_float = scalar == Scalar::f32 && !caps.embedded;
  return {
      .may_flush = (config & kHasDenormals) == 0 || caps.may_flush_denormals,
      .has_infinities = is_full_float || (config & kHasInfinities) != 0,
      .rounding = is_full_float || (config & kRoundsToNearest) != 0 ? Rounding::nearest_even : Rounding::toward_zero,
      .is_embedded = caps.embedded};
}

bool is_denormal(double value, Scalar scalar) {
  return value != 0 && std::abs(value) < floating_value(power_of_two(info(scalar).fraction_bits), scalar);
}

double unit_in_last_place(double value, Scalar scalar) {
  const double smallest = floating_value(1, scalar);
  return value == 0 ? smallest : std::max(std::ldexp(1, std::ilogb(value) - info(scalar).fraction_bits), smallest);
}

// A sum that a double cannot hold is given as its neighbour with an odd last bit, which is never a tie or a float.
double exact_sum(double a, double b) {
  const double sum = a + b;
  const double lost = std::abs(a) >= std::abs(b) ? b - (sum - a) : a - (sum - b);
  const bool is_settled = !std::isfinite(sum) || lost == 0 || std::bit_cast<uint64_t>(sum) % 2 == 1;
  return is_settled ? sum : std::nextafter(sum, std::copysign(INFINITY, lost));
}

RealResult result_of(const RealFunction& function, const RealFunction::Operands& operands, Scalar scalar,
                     const FloatRules& rules) {
  using Values = std::array<double, 4>;
  std::vector<Values> readings{std::bit_cast<Values>(operands)};
  RealResult result{floating_bits(function.exact(operands), scalar, rounding_of(function, rules))};
  for (size_t operand = 0; operand < Values().size(); ++operand) {
    const double value = readings.front()[operand];
    if (!rules.has_infinities && !std::isfinite(value)) {
      return {result.expected, Accepted::any()};
    }
    if (rules.may_flush && is_denormal(value, scalar)) {
      for (Values flushed : std::vector(readings)) {
        for (const double zero : {0.0, -0.0}) {
          flushed[operand] = zero;
          readings.push_back(flushed);
        }
      }
    }
  }
  for (const auto& [a, b, c, d] : readings) {
    result.accepted |= near(function.exact({a, b, c, d}), function, scalar, rules);
  }
  return result;
}

bool may_flush_beside_half(double value, Scalar from, const FloatRules& of_float) {
  return of_float.is_embedded ? is_denormal(value, Scalar::f16)
                              : from == Scalar::f32 && of_float.may_flush && is_denormal(value, from);
}

Accepted other_half_conversions(uint64_t bits, Scalar from, Scalar to, const FloatRules& of_float) {
  const double value = floating_value(bits, from);
  if (std::isnan(value)) {
    return Accepted::nan(to);
  }
  return may_flush_beside_half(value, from, of_float) ? zeros(to) : Accepted();
}

Accepted same_number(uint64_t bits, Scalar scalar, const FloatRules& rules) {
  const double value = floating_value(bits, scalar);
  if (!std::isfinite(value) && !rules.has_infinities) {
    return Accepted::any();
  }
  if (std::isnan(value)) {
    return Accepted::nan(scalar);
  }
  return value == 0 ? zeros(scalar) : Accepted();
}

}  // namespace gauntlet
