#pragma once

#include "families/expr/situations.h"
#include "model/launch.h"

namespace gauntlet {

struct RealResult {
  uint64_t expected = 0;  // The correctly rounded one.
  Accepted accepted;
  Allowance doubtful{};  // If it has a warning.
  Gauge gauge;
};

// What one lane of a floating row may come to on a device, after the use if there is one.
RealResult real_result(const Overload& overload, const Lane& lane, const Use* use, const FloatEnvironment& environment);

// Whether the specification has bounds for it under these build options.
bool has_rules(const Overload& overload, const FloatEnvironment& environment);
inline constexpr const char* kNeedsRules = "needs build options that do not relax floating-point arithmetic";

// The row for whole programs: it is defined only where nothing is rounded, and every device has to give one value.
Operation where_exact(const Operation& row);

}  // namespace gauntlet
