#pragma once

#include <vector>

#include "base/types.h"

namespace gauntlet {

// The edge values of an integer of 1 to 64 bits, each once. The most telling come first, so that any prefix is a good
// set of its size.
const std::vector<Wide>& edge_values(int bits, bool with_sign);

// The values, wrapped to an integer of that many bits, each once and in their first order.
std::vector<Wide> distinct_wrapped(const std::vector<Wide>& values, int bits, bool with_sign);

}  // namespace gauntlet
