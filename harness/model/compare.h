#pragma once

#include <optional>
#include <span>

#include "base/thread_pool.h"
#include "model/launch.h"
#include "model/result.h"

namespace gauntlet {

// Checks one output and its guards, given the buffer before and after the launch, and adds the outcome to the case's
// result. The first mismatch is kept; later ones are counted. A failure takes the place of a warning.
// Returns the lane of that first mismatch, if it is in this output and is as it was before the launch.
std::optional<size_t> compare(const Expectation& expectation, std::span<const uint8_t> before,
                              std::span<const uint8_t> after, Result& result, ThreadPool& threads);

// Whether a stored lane of an output holds what it may, if need be with a warning.
bool is_lane_right(const Expectation& expectation, std::span<const uint8_t> output, size_t lane);

}  // namespace gauntlet
