#pragma once

#include "base/floating.h"
#include "model/caps.h"
#include "model/launch.h"

namespace gauntlet::store {

// What the specification leaves to the device in a conversion to or from half.

Rounding default_rounding(const Capabilities& caps);

// Whether the device may take a value for zero.
bool may_flush(double value, Scalar from, const Capabilities& caps);

// What the lane may hold besides the rounded value of `bits`.
std::vector<Allowance> conversion_allowances(size_t lane, uint64_t bits, Scalar from, Scalar to,
                                             const Capabilities& caps);

}  // namespace gauntlet::store
