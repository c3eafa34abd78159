#pragma once

#include <optional>

#include "base/types.h"

namespace gauntlet {

// How far a floating result is from the exact one, in units in the last place.
struct UlpError {
  double ulps = 0;
  double bound = 0;  // 0 if the result has to be correctly rounded.
};

// Keeps the one that takes up more of its bound. Only errors within a bound count.
void keep_worse(std::optional<UlpError>& worst, const std::optional<UlpError>& error);

// What it takes to measure one lane's error.
struct Gauge {
  double unit = 0;   // 0 if the lane has no measure.
  float offset = 0;  // The expected value's own error, with its sign.
  float bound = 0;

  // Nothing if it is not finite.
  std::optional<UlpError> error(uint64_t expected, uint64_t actual, Scalar scalar) const;
};

}  // namespace gauntlet
