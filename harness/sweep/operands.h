#pragma once

#include "sweep/sweep.h"

namespace gauntlet {

// How many work-items it takes to meet all of a sweep's inputs.
uint64_t items_of(const Sweep& sweep);

// Sets the operands of a block of stored lanes. Without pools or 3-vectors, the operands of lane i ^ j are those of
// lane i xor those of lane j.
template <typename Number>
void make_operands(const Sweep& sweep, uint64_t first_lane, Tuples<Number>& tuples);

}  // namespace gauntlet
