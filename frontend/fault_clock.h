#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/result.h"

namespace gauntlet {

// Notes when a run first shows each of some known faults.
class FaultClock {
 public:
  // Each comment of the file names a fault, and the lines below it are cases that show it. One with a status, as in a
  // baseline, has to fail. One without is of a planted fault, and only has to run. Throws UsageError.
  explicit FaultClock(std::string path);

  void add(const Result& result, double seconds);
  std::vector<std::string> summary() const;

 private:
  struct Witness {
    std::string fault;
    bool has_to_fail = false;
  };

  std::string path_;
  std::multimap<std::string, Witness> witnesses_;       // By case.
  std::map<std::string, std::optional<double>> found_;  // By fault.
};

}  // namespace gauntlet
