#pragma once

#include "model/kernel_text.h"
#include "model/launch.h"

namespace gauntlet {

// Its range, and a line for each argument.
std::string launch_text(const KernelText& kernel, const Launch& launch);

// A map of an output, with a mark for each lane, and the values of the first wrong ones. Empty if all are right.
std::string wrong_lanes_text(const Expectation& expectation, std::span<const uint8_t> buffer);

}  // namespace gauntlet
