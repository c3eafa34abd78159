#pragma once

#include "families/program/evaluator.h"

namespace gauntlet::program {

// What each output holds in the end, by its variable.
using Results = std::map<size_t, Cells>;
bool stores_something(const Results& results);

// Runs the whole launch. The work-items of a group take each statement together, so a barrier is legal just if all of
// them are there. Without `sub_groups`, each work-group is one sub-group. Throws Undefined.
Results interpret(const Tree& tree, std::span<const collective::CallGroup> sub_groups = {},
                  const Observer& observer = {});

// Why the program is not defined, if it is not.
std::optional<Undefined> flaw_of(const Tree& tree, std::span<const collective::CallGroup> sub_groups = {});

// As a driver might divide the work-groups: in the order of their ranks.
std::vector<collective::CallGroup> sub_groups_of_size(const Range& range, size_t size);

}  // namespace gauntlet::program
