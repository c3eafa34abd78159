#pragma once

#include "sweep/sweep.h"

namespace gauntlet {

// How many work-items it takes to meet all of a sweep's inputs.
uint64_t items_of(const Sweep& sweep);

// Whether the operands of lane i ^ j are those of lane i xor those of lane j.
bool is_linear(const Sweep& sweep);

// The operands of one stored lane of a linear sweep.
template <typename Number>
std::array<Number, 4> keys_of(const Sweep& sweep, uint64_t lane);

// Sets the operands of a block of stored lanes.
template <typename Number>
void make_operands(const Sweep& sweep, uint64_t first_lane, Tuples<Number>& tuples);

}  // namespace gauntlet
