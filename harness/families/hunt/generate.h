#pragma once

#include "families/hunt/kinds.h"
#include "families/program/kernel.h"

namespace gauntlet::hunt {

// It depends on nothing but its arguments, and is defined for all of its inputs.
program::Answered generate(const Repertoire& repertoire, uint64_t seed, uint64_t number);

// The same program in most cases, for a small part of the cost: it has no inputs, and nothing has been mended.
program::Tree sketch(const Repertoire& repertoire, uint64_t seed, uint64_t number);

}  // namespace gauntlet::hunt
