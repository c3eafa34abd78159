#pragma once

#include "model/catalogue.h"
#include "report/groups.h"

namespace gauntlet {

// Failures that likely have one cause, the simplest first.
using Cause = std::vector<const Result*>;

// Splits each group where its failures differ in kind, and joins those for which the driver says the same. The first
// cause of every group comes before any second one.
std::vector<Cause> likely_causes(const std::vector<Group>& groups, const Catalogue& catalogue);

}  // namespace gauntlet
