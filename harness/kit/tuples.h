#pragma once

#include "base/vectorised.h"

namespace gauntlet {

// A block of lanes of an operation. An operand is extended as its own sign says; of a result, the low bits count.
template <typename Number>
struct alignas(32) Tuples {
  std::array<Block<Number>, 4> operands;
  Block<Number> results;
  Block<Number> is_outside;  // Of the operation's domain.
  // They turn one block of operands into another, with no pass over it. A sweep that replaces operands has none.
  std::array<Number, 4> keys{};

  Number operand(size_t index, size_t lane) const { return operands[index][lane] ^ keys[index]; }
};

}  // namespace gauntlet
