#pragma once

#include <chrono>
#include <ostream>
#include <string>

#include "report/tally.h"

namespace gauntlet {

// "12.3 s", "4 min 05 s".
std::string duration_text(std::chrono::duration<double> time);

// A bar that redraws itself on a terminal; otherwise a plain line now and then.
class Progress {
 public:
  // A terminal has at least one column; anything else has none.
  Progress(std::ostream& out, uint64_t cases, size_t columns) : out_(out), cases_(cases), columns_(columns) {}

  void show(const Tally& tally, std::chrono::duration<double> elapsed);
  void show(double share_done, std::string_view state, std::chrono::duration<double> elapsed);

  // What is counted so far ran earlier, and is left out of the estimate.
  void start_from(const Tally& tally) { ran_earlier_ = tally.total - tally.count(Status::skip); }

  // Makes room for other output.
  void clear();

 private:
  std::ostream& out_;
  uint64_t cases_;
  size_t columns_;
  uint64_t ran_earlier_ = 0;
  std::chrono::duration<double> last_shown_{0};
};

}  // namespace gauntlet
