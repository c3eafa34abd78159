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

// The value of a half, float or double, from its bits.
double floating_value(uint64_t bits, Scalar scalar);

// The bits of the half, float or double that a value rounds to. Denormals are kept, and a NaN gives a quiet NaN.
uint64_t floating_bits(double value, Scalar scalar, Rounding rounding = Rounding::nearest_even);

}  // namespace gauntlet
