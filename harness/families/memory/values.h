#pragma once

#include <vector>

#include "base/random.h"
#include "families/memory/row.h"

namespace gauntlet::memory {

// How many values Values::all_halves has.
size_t count_of_all_halves(Scalar scalar);

// The bits of the values that an array's lanes take in turn.
std::vector<uint64_t> value_pool(Values values, Scalar scalar, Random random);

}  // namespace gauntlet::memory
