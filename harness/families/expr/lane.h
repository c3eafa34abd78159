#pragma once

#include <limits>

#include "base/types.h"

namespace gauntlet {

// Operands are named a, b, c and d, in rows and in kernels.
inline constexpr int kMaxOperands = 4;

// A set of operands, a bit for each.
using OperandMask = unsigned;
inline constexpr OperandMask kA = 1;
inline constexpr OperandMask kB = 2;
inline constexpr OperandMask kC = 4;
inline constexpr OperandMask kD = 8;
constexpr bool contains(OperandMask mask, size_t operand) { return (mask >> operand & 1) != 0; }

using Lanes = std::array<Wide, kMaxWidth>;

// The operands of one work-item.
using Item = std::array<Lanes, kMaxOperands>;

template <typename Number>
constexpr Number closest(Wide value) {
  return static_cast<Number>(
      std::min<Wide>(std::max<Wide>(value, std::numeric_limits<Number>::min()), std::numeric_limits<Number>::max()));
}

// What a reference sees: the exact value of each operand in one lane of the result. A scalar is in every lane.
// Number has room for sums of operands, and product() for their products.
template <typename Number>
struct LaneOf {
  Number a, b, c, d;
  int index;
  Type type;  // The case's.
  Type result;
  const Item& whole;  // For an operation that mixes lanes.

  int bits() const { return bits_of(type.element); }
  Number unsigned_a() const { return a & static_cast<Number>(low_mask(bits())); }
  // The low bits of a value, as the result's type reads them.
  Number wrap(Number value) const {
    const auto top_bit = static_cast<Number>(lowest(result.element));
    const auto low_bits = static_cast<Number>(highest(result.element));
    return (value & low_bits) | ((value & top_bit & ~(top_bit << 1)) != 0 ? top_bit : 0);
  }
  // The closest value that the result's type has.
  template <typename Exact>
  Exact saturate(Exact value) const {
    // With no branch, and nothing wider than Exact, so that a loop over lanes has only a minimum and a maximum left.
    const int sign_bits = static_cast<int>(is_signed(result.element));
    const int spare_bits = std::max(std::numeric_limits<Exact>::digits - bits_of(result.element) + sign_bits, 0);
    const Exact ceiling = std::numeric_limits<Exact>::max() >> spare_bits;
    const Exact floor = ~ceiling & -sign_bits;
    // Spelled out: GCC makes a compare and a blend of std::max here.
    const Exact raised = value < floor ? floor : value;
    return raised > ceiling ? ceiling : raised;
  }

  Wide end_of_range(bool upper) const { return upper ? highest(result.element) : lowest(result.element); }

  // True is 1 in a scalar, and all ones in a vector.
  Number truth(bool holds) const { return holds ? (result.is_vector() ? -1 : 1) : 0; }

  // A scalar condition holds if it is not zero, and a lane of a vector one if its top bit is set.
  bool selects(Number condition) const { return (type.is_vector() ? condition >> (bits() - 1) & 1 : condition) != 0; }
};

using Lane = LaneOf<Wide>;

// What the specification promises for some inputs.
enum class Domain : uint8_t {
  defined,
  wraps,        // A signed result out of range: undefined or implementation-defined, but commonly taken to wrap around.
  unspecified,  // Any value, but no trap.
  unstated,     // Likely meant to be unspecified, but the text does not say.
  undefined,    // Never executed.
};

// Exact for signed operands. For two ulongs it has the right 128 bits, but may read as negative.
constexpr Wide product(Wide left, Wide right) {
  return static_cast<Wide>(static_cast<unsigned __int128>(left) * static_cast<unsigned __int128>(right));
}

// Exact for operands of 32 bits, and of 16.
constexpr Wide product(int64_t left, int64_t right) { return Wide{left} * right; }
constexpr int64_t product(int32_t left, int32_t right) { return int64_t{left} * right; }

}  // namespace gauntlet
