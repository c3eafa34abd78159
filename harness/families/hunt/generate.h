#pragma once

#include "families/hunt/tree.h"
#include "families/hunt/vocabulary.h"

namespace gauntlet::hunt {

// It depends on nothing but its arguments, and is defined for all of its inputs.
Tree generate(const Vocabulary& vocabulary, uint64_t seed, uint64_t number);

}  // namespace gauntlet::hunt
