#pragma once

#include <sys/types.h>

#include <chrono>

namespace gauntlet {

using Seconds = std::chrono::duration<double>;

// Time as a process has had it. Waiting for a free core does not count, and neither does a pause of ours.
struct Elapsed {
  Seconds served{0};
  Seconds computing{0};  // The part of it in which the process, or a child of it, ran. In the rest it slept.
};

// Follows a process and its children by samples, so it has to be read about once a tick.
class ProcessClock {
 public:
  static constexpr std::chrono::milliseconds kTick{50};

  explicit ProcessClock(pid_t pid = -1) : pid_(pid) {}

  // Since the last restart.
  Elapsed read();
  void restart();

 private:
  pid_t pid_;
  std::chrono::steady_clock::time_point sampled_at_ = std::chrono::steady_clock::now();
  Seconds processor_time_{0};
  Elapsed sampled_;
  Elapsed start_;
};

}  // namespace gauntlet
