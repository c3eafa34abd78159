#include "base/floating.h"

#include <bit>
#include <cmath>

namespace gauntlet {
namespace {

struct Format {
  int fraction_bits;
  int exponent_bits;
  int bias = static_cast<int>(low_mask(exponent_bits - 1));
  uint64_t infinity = static_cast<uint64_t>(low_mask(exponent_bits)) << fraction_bits;
};

Format format_of(Scalar scalar) {
  return {info(scalar).fraction_bits, bits_of(scalar) - 1 - info(scalar).fraction_bits};
}

uint64_t finite_magnitude_bits(double value, const Format& format, Rounding rounding) {
  const bool is_nearest = rounding == Rounding::nearest_even;
  const bool is_outward = rounding == (value < 0 ? Rounding::down : Rounding::up);
  const int exponent = std::max(std::ilogb(value), 1 - format.bias);
  if (exponent > format.bias) {
    return format.infinity - (is_nearest || is_outward ? 0 : 1);
  }
  const double units = std::ldexp(std::abs(value), format.fraction_bits - exponent);  // Of the last place.
  const double rest = units - std::floor(units);
  // The leading bit of the significand, and any carry out of it, add to the exponent field.
  const uint64_t truncated =
      (static_cast<uint64_t>(exponent + format.bias - 1) << format.fraction_bits) + static_cast<uint64_t>(units);
  const bool steps_out = is_nearest ? rest > 0.5 || (rest == 0.5 && truncated % 2 == 1) : is_outward && rest > 0;
  return truncated + (steps_out ? 1 : 0);
}

}  // namespace

double largest_finite(Scalar scalar) { return floating_value(format_of(scalar).infinity - 1, scalar); }
double smallest_normal(Scalar scalar) { return floating_value(power_of_two(info(scalar).fraction_bits), scalar); }

double floating_value(uint64_t bits, Scalar scalar) {
  if (scalar != Scalar::f16) {
    return scalar == Scalar::f64 ? std::bit_cast<double>(bits) : std::bit_cast<float>(static_cast<uint32_t>(bits));
  }
  const Format format = format_of(scalar);
  const auto fraction = static_cast<double>(wrapped(bits, format.fraction_bits, false));
  const auto exponent = static_cast<int>(wrapped(bits >> format.fraction_bits, format.exponent_bits, false));
  const double sign = wrapped(bits, scalar) < 0 ? -1 : 1;
  if (exponent == low_mask(format.exponent_bits)) {
    return std::copysign(fraction == 0 ? INFINITY : NAN, sign);
  }
  const double significand = exponent == 0 ? fraction : fraction + std::ldexp(1, format.fraction_bits);
  return sign * std::ldexp(significand, std::max(exponent, 1) - format.bias - format.fraction_bits);
}

uint64_t floating_bits(double value, Scalar scalar, Rounding rounding) {
  const Format format = format_of(scalar);
  const uint64_t sign = std::signbit(value) ? uint64_t{1} << (bits_of(scalar) - 1) : 0;
  if (!std::isfinite(value)) {
    return sign | format.infinity | (std::isnan(value) ? uint64_t{1} << (format.fraction_bits - 1) : 0);
  }
  if (scalar == Scalar::f64) {
    return std::bit_cast<uint64_t>(value);
  }
  return sign | (value == 0 ? 0 : finite_magnitude_bits(value, format, rounding));
}

}  // namespace gauntlet
