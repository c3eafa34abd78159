#pragma once

#include <variant>

#include "kit/tuples.h"
#include "model/family.h"

namespace gauntlet {

// An operation that works lane by lane, on more inputs than memory holds.
struct Sweep {
  // What the plain reference says of one lane.
  struct Judgement {
    uint64_t bits;
    Accepted others;
    Allowance doubtful;  // If it has a warning. Its lane does not count.
    Gauge gauge;
  };

  std::vector<Type> operands;  // a, b and so on. All have the result's width.
  Type result;
  std::string statements;  // They set *result, in which halves are ushorts.
  std::string expression;
  // Without pools the operands take all their values together, which may be up to 2^32. With them, 2^26 vectors of
  // values from one pool for each operand. A lone operand is the sum of values from two.
  std::vector<std::vector<int64_t>> pools;
  bool replaces_operands = false;  // Those outside the domain.
  std::variant<std::function<void(Tuples<int32_t>&)>, std::function<void(Tuples<int64_t>&)>> evaluate;
  // Where results need not be exact, it stands in for `evaluate` until one is wrong. It is given the device's results,
  // and marks those as outside that are not clearly right. It gives the worst error of the others.
  std::function<UlpError(Tuples<int64_t>&)> screen;
  // It has the last word on every lane that differs, and on a sample of the others.
  std::function<Judgement(std::span<const uint64_t> operands, int lane)> judge;
};

// Primes, so that the pools do not meet again in the same places.
inline constexpr std::array<size_t, 4> kPoolSizes{65521, 65519, 65497, 65479};

inline constexpr Fusing kSweepFusing{.cost = kSweepCost, .is_sweep = true};

Kernel emit_sweep(Sweep sweep, const KernelRequest& request);

}  // namespace gauntlet
