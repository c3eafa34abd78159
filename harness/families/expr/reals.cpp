#include "families/expr/reals.h"

#include <bit>
#include <cmath>

namespace gauntlet {

std::optional<Reading> Reading::next() const {
  const uint64_t untaken = ~choices & static_cast<uint64_t>(low_mask(static_cast<int>(std::min(asked, kMostChoices))));
  const uint64_t last = std::bit_floor(untaken);
  return untaken == 0 ? std::nullopt : std::optional(Reading{(choices & (last - 1)) | last});
}

Reals::Reals(const Lane& bits, std::span<const Type> operands, const FloatEnvironment& environment, Reading& reading)
    : types_(operands), environment_(environment), reading_(reading), lane(bits) {}

bool Reals::chooses() const {
  const size_t choice = reading_.asked++;
  return choice < Reading::kMostChoices && (reading_.choices >> choice & 1) != 0;
}

bool Reals::chooses_doubtfully(const char* warning) const {
  const bool is_chosen = chooses();
  reading_.warning = is_chosen ? warning : reading_.warning;
  return is_chosen;
}

Real Reals::open(const Real& usual) const {
  reading_.is_open = true;
  return usual;
}

Real Reals::unbounded(const Real& usual) const {
  reading_.is_unbounded = true;
  return usual;
}

Real Reals::within(const Real& tolerance, const Real& exact) const {
  reading_.tolerance = tolerance;
  return exact;
}

Real Reals::as_held(double value, Scalar scalar) const {
  const FloatRules& own = environment_.of(scalar);
  if (!std::isfinite(value) && !own.has_infinities) {
    return open(value);
  }
  if ((own.may_flush && is_denormal(value, scalar) && chooses()) ||
      (value == 0 && own.ignores_zero_signs && chooses())) {
    return either(0.0, -0.0);
  }
  return value;
}

Real Reals::operand(size_t number, Wide value) const {
  if (number >= types_.size()) {
    return {};
  }
  const Scalar scalar = types_[number].element;
  if (!is_floating(scalar)) {
    return {value, scalar};
  }
  const double real = floating_value(value, scalar);
  // No device need support a signalling NaN. Unsafe arithmetic may get any edge case wrong.
  const bool is_signalling = std::isnan(real) && (value >> (info(scalar).fraction_bits - 1) & 1) == 0;
  const FloatRules& own = environment_.of(scalar);
  reading_.is_open |= is_signalling || own.has_no_rules || (own.is_unsafe && std::abs(real) < smallest_normal(scalar));
  return as_held(real, scalar);
}

Real Reals::rounded(const Real& exact, Scalar scalar) const {
  const FloatRules& own = environment_.of(scalar);
  if (own.may_flush && exact != 0.0 && abs(exact) < smallest_normal(scalar) && chooses()) {
    return either(0.0, -0.0);
  }
  const double nearest = floating_value(exact.bits(scalar), scalar);
  const bool is_directed = own.rounding != Rounding::nearest_even && std::isfinite(nearest) && chooses();
  return as_held(is_directed ? floating_value(exact.bits(scalar, own.rounding), scalar) : nearest, scalar);
}

}  // namespace gauntlet
