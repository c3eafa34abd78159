#pragma once

#include <cstdint>

#include "base/types.h"

namespace gauntlet {

enum class Rounding : uint8_t { nearest_even, toward_zero, up, down };

// The value of a half, float or double, from its bits.
double floating_value(uint64_t bits, Scalar scalar);

// The bits of the half, float or double that a value rounds to. Denormals are kept, and a NaN gives a quiet NaN.
uint64_t floating_bits(double value, Scalar scalar, Rounding rounding = Rounding::nearest_even);

}  // namespace gauntlet
