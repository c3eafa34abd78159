#pragma once

#include <mutex>
#include <optional>

#include "run/process_clock.h"

namespace gauntlet {

// A step is overdue once it has taken this many times as long as usual.
inline constexpr double kSlack = 4;

// How long this driver usually takes on this machine, for work of some cost. All workers share one.
class Pace {
 public:
  void learn(uint64_t cost, Seconds time) {
    const Seconds rate = time / static_cast<double>(cost);
    const std::scoped_lock lock(mutex_);
    // Work that was overdue and yet ended shows that the pace is wrong, as it is after hits in the driver's cache.
    const double weight = rate / kSlack > rate_ ? 1.0 / 2 : 1.0 / 16;
    rate_ = rate_.value_or(rate) * (1 - weight) + rate * weight;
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
