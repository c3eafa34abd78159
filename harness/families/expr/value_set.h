#pragma once

#include <utility>
#include <vector>

#include "base/random.h"
#include "families/expr/operation.h"

namespace gauntlet {

// The ranges of the types below 64 bits. Compilers look for them among constants, to narrow or to saturate.
inline constexpr std::array<std::pair<Wide, Wide>, 6> kNarrowRanges{{{0, UINT8_MAX},
                                                                     {INT8_MIN, INT8_MAX},
                                                                     {0, UINT16_MAX},
                                                                     {INT16_MIN, INT16_MAX},
                                                                     {0, UINT32_MAX},
                                                                     {INT32_MIN, INT32_MAX}}};

// The values that an operand may take. In both lists the most telling come first.
struct ValueSet {
  Values kind;
  bool is_floating;
  int bits;
  bool with_sign;
  Wide lowest;
  Wide highest;
  std::vector<Wide> edges;
  std::vector<Wide> literals;  // Edges too, and the constants that compilers treat apart.

  bool holds(Wide value) const;
  Wide draw(Random& random) const;
};

// For bit_position, `bits` is the size of the element in which the bits lie; otherwise, of the operand.
const ValueSet& value_set(Values kind, int bits, bool with_sign);
const ValueSet& value_set(Values kind, Scalar scalar);

}  // namespace gauntlet
