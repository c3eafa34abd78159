#include "base/types.h"

#include <cmath>

#include "base/text.h"

namespace gauntlet {

double floating_value(uint64_t bits, Scalar scalar) {
  const int fraction_bits = info(scalar).fraction_bits;
  const int exponent_bits = bits_of(scalar) - 1 - fraction_bits;
  const auto fraction = static_cast<double>(wrapped(bits, fraction_bits, false));
  const auto exponent = static_cast<int>(wrapped(bits >> fraction_bits, exponent_bits, false));
  const double sign = wrapped(bits, scalar) < 0 ? -1 : 1;
  if (exponent == low_mask(exponent_bits)) {
    return std::copysign(fraction == 0 ? INFINITY : NAN, sign);
  }
  const double significand = exponent == 0 ? fraction : fraction + std::ldexp(1, fraction_bits);
  const auto bias = static_cast<int>(low_mask(exponent_bits - 1));
  return sign * std::ldexp(significand, std::max(exponent, 1) - bias - fraction_bits);
}

std::string decimal_text(uint64_t bits, Scalar scalar) {
  return is_floating(scalar) ? formatted("{}", floating_value(bits, scalar)) : formatted("{}", wrapped(bits, scalar));
}

std::string hex_text(uint64_t bits, Scalar scalar) {
  return formatted("0x{:0{}x}", static_cast<uint64_t>(wrapped(bits, bits_of(scalar), false)), bits_of(scalar) / 4);
}

}  // namespace gauntlet
