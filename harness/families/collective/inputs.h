#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/random.h"

namespace gauntlet::collective {

// One value of a pattern. Patterns are written for integers; a floating type takes those of the signed integer of its
// size.
struct Spot {
  Scalar integer;
  size_t rank;
  size_t size;
  size_t position;  // The rank that the pattern singles out.
  int lane;
  uint64_t common;  // Random, and the same for the whole call group.
  Random& random;
};

struct Pattern {
  std::string_view name;
  Wide (*value)(const Spot&);
};

// What a call group's values have to fit.
struct Room {
  Scalar scalar;
  size_t repeats = 1;  // How many times each value may enter one result.
  bool has_infinities = true;
};

// Turns a pattern's integers into bits whose result is defined, and the same in any order of evaluation.
using Encoding = std::vector<uint64_t> (*)(std::vector<Wide> values, const Room& room, Random& random);

// The patterns that a call group goes through, one a turn: the fixed ones, then the others at each position.
struct Inputs {
  std::span<const Pattern> fixed;
  std::span<const Pattern> positioned;
  Encoding encode;

  struct Turn {
    const Pattern& pattern;
    size_t position;
  };
  size_t turns(size_t size) const;
  Turn turn(size_t number, size_t size, Random& random) const;
};

// One lane of the operands of `size` work-items.
std::vector<uint64_t> draw(const Inputs& inputs, Inputs::Turn turn, size_t size, int lane, const Room& room,
                           Random& random);

extern const Inputs kOrdered;        // Any value but a NaN or a denormal.
extern const Inputs kSummable;       // No partial sum overflows a signed type or rounds.
extern const Inputs kMultipliable;   // Nor does any partial product.
extern const Inputs kComparable;     // With both zeros and NaN.
extern const Inputs kTruths;         // Predicates.
extern const Inputs kDistinct;       // For moving values: a turn for each position.
extern const Inputs kBallots;        // Bit fields of each item's own.
extern const Inputs kSharedBallots;  // One bit field for the call group.
// A few turns only, for code of our own in which no position is special.
extern const Inputs kFewDistinct;
extern const Inputs kFewSummable;

}  // namespace gauntlet::collective
