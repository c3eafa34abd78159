#include "model/ulp_error.h"

#include <cmath>

#include "base/floating.h"

namespace gauntlet {

void keep_worse(std::optional<UlpError>& worst, const std::optional<UlpError>& error) {
  if (error && error->bound != 0 && error->ulps <= error->bound &&
      (!worst || error->ulps * worst->bound > worst->ulps * error->bound)) {
    worst = error;
  }
}

std::optional<UlpError> Gauge::error(uint64_t expected, uint64_t actual, Scalar scalar) const {
  if (unit == 0) {
    return std::nullopt;
  }
  const double steps =
      expected == actual ? 0 : (floating_value(actual, scalar) - floating_value(expected, scalar)) / unit;
  return std::isfinite(steps) ? std::optional(UlpError{std::abs(steps + offset), bound}) : std::nullopt;
}

}  // namespace gauntlet
