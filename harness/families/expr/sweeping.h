#pragma once

#include "families/expr/overload.h"
#include "kit/sweep.h"

namespace gauntlet {

enum class Sweeping : uint8_t { none, all_values, random_values, all_reals };

// Operands of up to 32 bits together take all their values. Only what works lane by lane is swept.
Sweeping sweeping_of(const Overload& overload);

Sweep sweep_of(const Overload& overload, uint64_t seed, const FloatEnvironment& environment = {});

}  // namespace gauntlet
