#pragma once

#include "base/random.h"
#include "families/program/interpret.h"

namespace gauntlet::program {

const ValueSet& all_values_of(Type type);
// Half of them are the very first of the list.
Wide telling_value(const std::vector<Wide>& list, Random& random);

// What to do where no value of an operation's own inputs makes it defined.
enum class Stubborn : uint8_t { stop, redraw_work_item, then_try_0_and_1 };

// Draws the inputs that have no contents yet, and then draws again wherever an operation is not defined. So programs
// need no guards. Throws Undefined if that does not end in a run that needs no change.
Results settle_inputs(Tree& tree, Random& random, Stubborn stubborn);

}  // namespace gauntlet::program
