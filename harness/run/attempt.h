#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "os/process_clock.h"
#include "run/protocol.h"

namespace gauntlet {

class Overdue;

// Ends the message of a timeout that did not wait for the limit.
inline constexpr std::string_view kPresumedEndless =
    "from a driver that has hung before; --timeout gives every step the same time";

// How far one try at a batch got.
struct Attempt {
  bool was_built = false;
  std::vector<std::vector<Result>> finished_kernels;  // In the batch's order. Trouble after a build is the next one's.
  std::optional<Trouble> trouble;
  Seconds time{0};
  Seconds longest_step{0};  // A step is a build or a launch.
  // The trouble is a timeout that is only suspected: a step takes far longer than usual, but is within the limit.
  bool is_overdue = false;
  bool is_compiling = false;          // What is overdue is a build that keeps a core busy.
  bool has_started = false;           // Until then, the worker is loading the driver.
  std::vector<std::string> restarts;  // Why it had to begin again, each time.
  std::unique_ptr<Overdue> rest;      // Of an overdue attempt.

  bool has_timeout() const { return trouble && trouble->status == Status::timeout; }
  // A copy that has no rest, and no restarts to count again.
  Attempt so_far() const { return {was_built, finished_kernels, trouble, time, longest_step, is_overdue}; }
};

// An attempt that goes on in the background, until it ends or this is destroyed.
class Overdue {
 public:
  virtual ~Overdue() = default;

  virtual bool has_ended() const = 0;
  // Waits for the end. What it returns is not overdue.
  virtual Attempt outcome() = 0;
};

}  // namespace gauntlet
