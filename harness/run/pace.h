#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <optional>

#include "os/process_clock.h"

namespace gauntlet {

// A step is overdue once it has taken this many times as long as usual.
inline constexpr double kSlack = 4;

// How long this driver usually takes on this machine, for work of some cost. All workers share one.
class Pace {
 public:
  void learn(uint64_t cost, Seconds time);
  // Nothing before the first program has ended.
  std::optional<Seconds> usual_time(uint64_t cost) const;

 private:
  mutable std::mutex mutex_;
  // The latest times for a unit of cost, by the number of bits in the cost: time is far from proportional to it.
  std::map<int, std::deque<Seconds>> rates_;
};

}  // namespace gauntlet
