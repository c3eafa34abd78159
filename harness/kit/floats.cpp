#include "kit/floats.h"

#include <cmath>

namespace gauntlet {
namespace {

// Bits of CL_DEVICE_SINGLE_FP_CONFIG and its kin.
constexpr uint64_t kHasDenormals = 1;
constexpr uint64_t kHasInfinities = 2;
constexpr uint64_t kRoundsToNearest = 4;

Accepted zeros(Scalar scalar) { return Accepted::reals(0, 0, scalar); }

}  // namespace

FloatRules float_rules(const Capabilities& caps, Scalar scalar, const Build& build) {
  const DeviceFacts& facts = caps.facts;
  const uint64_t config = scalar == Scalar::f16   ? facts.half_fp_config
                          : scalar == Scalar::f64 ? facts.double_fp_config
                                                  : facts.single_fp_config;
  const bool is_full_float = scalar == Scalar::f32 && !caps.embedded;
  const auto has = [&](FloatOption option) {
    return build.float_option == option || caps.build_options.find(text_of(option)) != std::string::npos;
  };
  const bool is_unsafe = has(FloatOption::unsafe_math) || has(FloatOption::fast_relaxed);
  const bool is_finite = is_unsafe || has(FloatOption::finite_math);
  const int language = build.language != 0 ? build.language : caps.highest_language();
  return {
      .may_flush = (config & kHasDenormals) == 0 || is_unsafe || has(FloatOption::denorms_are_zero),
      .has_infinities = !is_finite && (is_full_float || (config & kHasInfinities) != 0),
      .rounding = is_full_float || (config & kRoundsToNearest) != 0 ? Rounding::nearest_even : Rounding::toward_zero,
      .is_embedded = caps.embedded,
      .rounds_division = scalar == Scalar::f32 && !is_unsafe && has(FloatOption::correctly_rounded),
      .may_use_mad = is_unsafe || has(FloatOption::mad_enable),
      .ignores_zero_signs = is_unsafe || has(FloatOption::no_signed_zeros),
      .is_unsafe = is_unsafe,
      .has_no_rules = is_unsafe && (scalar != Scalar::f32 || language < 200)};
}

FloatEnvironment float_environment(const Capabilities& caps, const Build& build) {
  return {float_rules(caps, Scalar::f16, build), float_rules(caps, Scalar::f32, build),
          float_rules(caps, Scalar::f64, build)};
}

bool is_denormal(double value, Scalar scalar) { return value != 0 && std::abs(value) < smallest_normal(scalar); }

double unit_in_last_place(double value, Scalar scalar) {
  const double smallest = floating_value(1, scalar);
  return value == 0 ? smallest : std::max(std::ldexp(1, std::ilogb(value) - info(scalar).fraction_bits), smallest);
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
