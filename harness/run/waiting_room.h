#pragma once

#include <array>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>

#include "run/worker_link.h"

namespace gauntlet {

// What a worker is doing, for someone who has to wait for it.
struct Task {
  Request request;
  std::function<std::string(const Attempt&)> describe;
  std::function<void(Seconds time)> note_success = [](Seconds) {};
  // If set, a build or a launch that has computed for so long counts as endless, once another one has reached the
  // limit.
  std::optional<Seconds> enough_computing;
  // Whether a step has taken long enough to believe a baseline that lists the hang.
  Impatience hangs_as_known = [](const Attempt&, const Elapsed&) { return false; };
};

// Where overdue attempts go on, each on a thread of its own, while their links take up other work.
class WaitingRoom {
 public:
  using Notice = std::function<void(std::string_view line)>;

  WaitingRoom(Seconds limit, size_t seats, Notice notice) : limit_(limit), seats_(seats), notice_(std::move(notice)) {}

  // Takes over the link's worker. Waits for a seat, since each worker holds memory.
  std::unique_ptr<Overdue> admit(WorkerLink& link, const Attempt& attempt, Task task);

  // Never overdue: it only says, once, what takes so long.
  Impatience announcer(const Task& task) const;

 private:
  class Guest;
  class Claim;

  Attempt watch(WorkerLink& link, Attempt attempt, const Task& task, const std::stop_token& stop, Claim seat);

  Seconds limit_;
  size_t seats_;
  Notice notice_;
  std::mutex mutex_;
  std::condition_variable_any freed_;
  size_t provers_ = 1;                    // One attempt at a time shows whether the driver loops for ever.
  std::array<bool, 2> is_loop_proved_{};  // In a build, and in a launch.
};

}  // namespace gauntlet
