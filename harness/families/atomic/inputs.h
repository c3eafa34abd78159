#pragma once

#include <optional>

#include "base/random.h"
#include "families/atomic/script.h"

namespace gauntlet::atomic {

// The most that one object may get: a sum of halves is exact for few.
size_t most_calls(const CaseSpec& spec);

// Gives the script its initial values and operands. With `first_pair`, each work-item has an object to itself, and they
// take the pairs of edge values in turn.
void fill_inputs(Script& script, const CaseSpec& spec, std::optional<size_t> first_pair, Random& random);

}  // namespace gauntlet::atomic
