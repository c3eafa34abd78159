#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/catalogue.h"

// What makes cases unlike each other. The quick level and the order of a run both follow from it.
namespace gauntlet {

// Each stands for something that the case has in common with others, such as its test at its element type.
using Aspects = std::vector<uint64_t>;

Aspects aspects_of(const Case& one);

// What a kernel costs to compile before it holds any case.
inline constexpr uint32_t kKernelOverhead = 16 * kExpressionCost;

// A case, a kernel or a program.
struct Offer {
  Aspects aspects;
  uint64_t cost = 1;
  uint64_t lot = 0;      // Of two that are worth the same, the lower one wins.
  uint32_t demands = 0;  // Those with fewer come first, so that a plain device misses no aspect that it could have.
};

// The places of some offers that have all aspects between them. Each brings the most that is new for its cost.
std::vector<size_t> covering(std::vector<Offer> offers);

// The cases of a family that the quick level has, by their places in it, ascending.
std::vector<size_t> quick_sample(const Family& family);

}  // namespace gauntlet
