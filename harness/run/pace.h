#pragma once

#include <mutex>
#include <optional>

#include "run/process_clock.h"

namespace gauntlet {

// How long this driver usually takes on this machine, for work of some cost. All workers share one.
class Pace {
 public:
  void learn(uint64_t cost, Seconds time) {
    constexpr double kWeightOfLatest = 1.0 / 8;
    const Seconds rate = time / static_cast<double>(cost);
    const std::scoped_lock lock(mutex_);
    rate_ = rate_.value_or(rate) * (1 - kWeightOfLatest) + rate * kWeightOfLatest;
  }

  // Nothing before the first program has ended.
  std::optional<Seconds> usual_time(uint64_t cost) const {
    const std::scoped_lock lock(mutex_);
    return rate_ ? std::optional(*rate_ * static_cast<double>(cost)) : std::nullopt;
  }

 private:
  mutable std::mutex mutex_;
  std::optional<Seconds> rate_;
};

}  // namespace gauntlet
