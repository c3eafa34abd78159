#pragma once

#include "families/expr/situations.h"

namespace gauntlet {

// What one lane of a floating row may come to on a device, after the use if there is one.
RealResult real_result(const Overload& overload, const Lane& lane, const Use* use, const FloatRules& rules);

}  // namespace gauntlet
