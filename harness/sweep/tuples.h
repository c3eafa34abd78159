#pragma once

#include "base/vectorised.h"

namespace gauntlet {

// A block of lanes of an operation. An operand is extended as its own sign says; of a result, the low bits count.
template <typename Number>
struct alignas(32) Tuples {
  std::array<Block<Number>, 4> operands;
  Block<Number> results;
  Block<Number> is_outside;  // Of the operation's domain.
};

}  // namespace gauntlet
