#pragma once

#include "families/expr/overload.h"
#include "kit/sweep.h"

namespace gauntlet {

// Whether a floating row can take all values of its operands in good time.
bool can_sweep_reals(const Overload& overload);

// Gives a sweep of such a row its references. Estimates in double precision pass the lanes that are clearly right, and
// MPFR decides the others.
void add_real_references(Sweep& sweep, const Overload& overload, const FloatEnvironment& environment);

}  // namespace gauntlet
