#include "kit/numbers.h"

#include <charconv>
#include <cmath>

#include "base/floating.h"
#include "base/text.h"

namespace gauntlet {
namespace {

// The lowest int and the lowest long have no literal: their negation is out of range.
std::string integer_text(Scalar scalar, Wide value) {
  if (bits_of(scalar) < 32) {
    return formatted("({}){}", name_of(scalar), value);
  }
  const std::string suffix = std::string(is_signed(scalar) ? "" : "U") + (bits_of(scalar) == 64 ? "L" : "");
  return value < 0 && value == lowest(scalar) ? formatted("{}{} - 1", value + 1, suffix)
                                              : formatted("{}{}", value, suffix);
}

// In hexadecimal, which no compiler has to round.
std::string floating_text(Scalar scalar, Wide number) {
  const double value = real_value(number, scalar);
  const std::string cast = scalar == Scalar::f32 ? "" : formatted("({})", name_of(scalar));
  if (!std::isfinite(value)) {
    return formatted("{}{}{}", cast, value < 0 ? "-" : "", std::isnan(value) ? "NAN" : "INFINITY");
  }
  // Versions of fmt differ in how they write it, and a kernel's source has to be the same on every host.
  std::array<char, 32> digits{};
  std::to_chars(digits.data(), &digits.back(), std::abs(value), std::chars_format::hex);
  return formatted("{}{}0x{}{}", cast, std::signbit(value) ? "-" : "", digits.data(), scalar == Scalar::f64 ? "" : "f");
}

}  // namespace

Wide from_real(double value, Scalar scalar) { return wrapped(floating_bits(value, scalar), scalar); }

Wide from_integer(Wide value, Scalar scalar) {
  return is_floating(scalar) ? from_real(static_cast<double>(value), scalar) : value;
}

double real_value(Wide number, Scalar scalar) {
  return is_floating(scalar) ? floating_value(number, scalar) : static_cast<double>(number);
}

std::partial_ordering order_of(Wide left, Wide right, Scalar scalar) {
  return is_floating(scalar) ? real_value(left, scalar) <=> real_value(right, scalar) : left <=> right;
}

std::vector<Wide> floating_edges(Scalar scalar) {
  const int digits = info(scalar).fraction_bits;
  const double unit = std::ldexp(1, -digits);  // Of the last place of 1.
  const double largest = largest_finite(scalar);
  const double smallest = real_value(1, scalar);
  std::vector<double> values{0.0,
                             -0.0,
                             1,
                             INFINITY,
                             NAN,
                             -1,
                             largest,
                             unit / 2,
                             1 + unit,
                             -INFINITY,
                             smallest,
                             -largest,
                             smallest_normal(scalar),
                             smallest - smallest_normal(scalar),
                             -unit / 4,
                             2,
                             2 - unit,
                             2 / unit,
                             3,
                             -smallest};
  for (int exponent = -12; exponent <= 12; exponent += 3) {
    values.insert(values.end(), {std::ldexp(4 - 2 * unit, exponent), std::ldexp(9, exponent), std::ldexp(2, exponent)});
  }
  std::vector<Wide> edges(values.size());
  std::ranges::transform(values, edges.begin(), [=](double value) { return from_real(value, scalar); });
  return edges;
}

// Uniform bits have exponents too far apart to meet in a sum, so half of the draws lie near 1.
Wide random_floating(Random& random, Scalar scalar) {
  const int digits = info(scalar).fraction_bits;
  const Wide bits = wrapped(random.bits(), scalar);
  if (random.below(2) == 0) {
    return std::isnan(real_value(bits, scalar)) ? from_real(NAN, scalar) : bits;
  }
  const Wide scale =
      from_real(std::ldexp(bits < 0 ? -1 : 1, static_cast<int>(random.below(digits)) - digits / 2), scalar);
  return scale | random.mixed_magnitude(digits, false);
}

std::string literal_text(Type type, std::span<const Wide> lanes) {
  const bool is_splat = std::ranges::count(lanes, lanes.front()) == std::ssize(lanes);
  std::vector<std::string> texts;
  for (const Wide value : lanes.first(is_splat ? 1 : lanes.size())) {
    texts.push_back(is_floating(type.element) ? floating_text(type.element, value) : integer_text(type.element, value));
  }
  return type.is_vector() ? formatted("(({})({}))", type.name(), join(texts, ", ")) : formatted("({})", texts.front());
}

std::string literal_text(Type type, Wide value) { return literal_text(type, std::span(&value, 1)); }

}  // namespace gauntlet
