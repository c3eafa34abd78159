#pragma once

#include <array>
#include <vector>

#include "families/program/constructs.h"

namespace gauntlet::language {

inline constexpr size_t kLargestNest = 3;

// A set of the gaps of a nest, a bit for each. Gap N is just before word N.
using Gaps = uint8_t;

// Constructs as a line of words. A null word ends the body of the last construct that is still open.
struct Nest {
  std::array<const program::Construct*, 2 * kLargestNest> words{};
  uint8_t length = 0;
  uint8_t size = 0;
  uint8_t roots = 0;  // The constructs that are inside no other.
  bool is_core = true;
  bool is_in_triples = true;
  Release since;
  Gaps legal = 0;    // Where a barrier is reached by all work-items of a group or by none.
  Gaps deepest = 0;  // The first of those inside the most constructs.

  // The word that ends the body of another.
  size_t end_of(size_t word) const;
};

// Every nest of one or two constructs, and of three common ones of which one holds the others. Then those of
// four: a call of a switch that is left in two ways.
std::vector<Nest> all_nests();

}  // namespace gauntlet::language
