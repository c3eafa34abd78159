#pragma once

#include <cstdint>
#include <optional>

#include "base/types.h"

namespace gauntlet {

enum class Rounding : uint8_t { nearest_even, toward_zero, up, down };

struct RoundingMode {
  std::string_view name;  // As a built-in's suffix has it.
  std::optional<Rounding> rounding;

  std::string suffix() const { return name.empty() ? "" : '_' + std::string(name); }
};
inline constexpr std::array<RoundingMode, 5> kRoundingModes{{{},
                                                             {"rte", Rounding::nearest_even},
                                                             {"rtz", Rounding::toward_zero},
                                                             {"rtp", Rounding::up},
                                                             {"rtn", Rounding::down}}};

// Of a floating type's normal numbers, as powers of two.
constexpr int highest_exponent(Scalar scalar) {
  return static_cast<int>(low_mask(bits_of(scalar) - info(scalar).fraction_bits - 2));
}
constexpr int lowest_exponent(Scalar scalar) { return 1 - highest_exponent(scalar); }
double largest_finite(Scalar scalar);
double smallest_normal(Scalar scalar);

// The value of a half, float or double, from its bits.
double floating_value(uint64_t bits, Scalar scalar);

// The bits of the half, float or double that a value rounds to. Denormals are kept, and a NaN gives a quiet NaN.
uint64_t floating_bits(double value, Scalar scalar, Rounding rounding = Rounding::nearest_even);

}  // namespace gauntlet
