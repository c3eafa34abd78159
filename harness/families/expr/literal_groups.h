#pragma once

#include <memory>
#include <span>

#include "families/expr/case_spec.h"

namespace gauntlet {

// Consecutive slots of a case with literals, which have the same inputs from memory, so that a kernel loads them once.
// The literals take turns to have random inputs around their critical values.
struct LiteralGroup {
  size_t first_part;
  std::vector<Item> literals;  // Of each slot.
};

// For each slot of the case, its group, or none if it has no literals. Literals that rule out some inputs stay alone.
std::vector<std::shared_ptr<const LiteralGroup>> group_literals(const CaseSpec& spec, std::span<const SlotPlan> plans,
                                                                uint64_t seed);

}  // namespace gauntlet
