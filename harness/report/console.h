#pragma once

#include <chrono>
#include <ostream>
#include <span>

#include "report/groups.h"
#include "report/header.h"
#include "report/progress.h"
#include "report/tally.h"

namespace gauntlet {

// What a person reads: a header, progress, the failures in groups, and a summary.
class Console {
 public:
  // Prints the header. `columns` is 0 unless `out` is a terminal.
  Console(std::ostream& out, RunHeader header, size_t columns);

  void add(std::span<const Result> results);

  // With fewer results than the header promised, it says that the run was cut short.
  void finish();

  const Tally& tally() const { return tally_; }

 private:
  void keep(const Result& result, std::vector<Result>& kept);
  std::string detailed_groups(std::string_view title, const std::vector<Result>& results, size_t most) const;
  std::string brief_groups(std::string_view title, const std::vector<Result>& results) const;
  std::chrono::duration<double> elapsed() const { return std::chrono::steady_clock::now() - start_; }

  std::ostream& out_;
  RunHeader header_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Progress progress_;
  Tally tally_;
  Grouper grouper_;
  std::vector<Result> regressions_;
  std::vector<Result> unexpected_passes_;
  std::vector<Result> known_;
  std::vector<Result> warnings_;
};

}  // namespace gauntlet
