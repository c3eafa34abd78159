#pragma once

#include "families/collective/inputs.h"

// Each function is an Encoding.
namespace gauntlet::collective {

std::vector<uint64_t> as_ordered(std::vector<Wide> values, const Room& room, Random& random);
std::vector<uint64_t> as_comparable(std::vector<Wide> values, const Room& room, Random& random);
std::vector<uint64_t> as_summable(std::vector<Wide> values, const Room& room, Random& random);
std::vector<uint64_t> as_multipliable(std::vector<Wide> values, const Room& room, Random& random);

}  // namespace gauntlet::collective
