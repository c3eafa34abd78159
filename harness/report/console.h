#pragma once

#include <chrono>
#include <map>
#include <ostream>
#include <span>

#include "report/groups.h"
#include "report/header.h"
#include "report/progress.h"
#include "report/tally.h"
#include "report/test_verdicts.h"

namespace gauntlet {

// What a person reads: a header, progress, the failures in groups, and a summary.
class Console {
 public:
  // Prints the header. `columns` is 0 unless `out` is a terminal.
  Console(std::ostream& out, RunHeader header, size_t columns, TestVerdicts tests = TestVerdicts());

  void add(std::span<const Result> results);

  // A result from a journal: it took none of this run's time.
  void recall(const Result& result);

  void amend(const Amendment& amendment);
  // A line of news during the run.
  void note(std::string_view line);
  // Takes the place of the count of cases and the time left.
  void show_progress(double share_done, std::string_view state) { progress_.show(share_done, state, elapsed()); }
  // Failures of cases that came after it are then listed apart.
  void note_baseline(const std::string& path, Release release) { baseline_ = {path, release}; }
  // A line that says what else is missing, which keeps the run from passing.
  void note_gap(std::string line) { gap_ = std::move(line); }
  // What a driver did wrong, in groups: first what fails the run, and then what is known.
  std::vector<Group> failures() const;
  // With fewer results than the header promised, it says that the run was cut short.
  // `findings` comes before the counts.
  void finish(std::string_view findings = {});

  const Tally& tally() const { return tally_; }
  const TestVerdicts& tests() const { return tests_; }
  bool has_failed() const { return tally_.failures() != 0 || tally_.total < header_.cases || !gap_.empty(); }

 private:
  struct Incidents {
    Result first;
    uint64_t count = 0;
  };

  struct BaselineFile {
    std::string path;
    Release release;
  };

  void count(const Result& result);
  void keep(const Result& result, std::vector<Result>& kept);
  std::string detailed_groups(std::string_view title, const std::vector<Result>& results, size_t most) const;
  std::string brief_groups(std::string_view title, const std::vector<Result>& results) const;
  std::string newer_failures_text() const;
  std::string incidents_text(std::string_view title, bool fail_the_run) const;
  std::chrono::duration<double> elapsed() const { return std::chrono::steady_clock::now() - start_; }

  std::ostream& out_;
  RunHeader header_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Progress progress_;
  bool has_colour_;
  bool has_run_ = false;
  TestVerdicts tests_;
  Tally tally_;
  Grouper grouper_;
  std::vector<Result> regressions_;
  std::optional<BaselineFile> baseline_;
  std::vector<Result> newer_failures_;
  std::vector<Result> unexpected_passes_;
  std::vector<Result> known_;
  std::vector<Result> flakes_;
  std::vector<Result> listed_flakes_;
  std::vector<Result> warnings_;
  std::map<std::pair<bool, std::string>, Incidents> incidents_;  // By whether they fail the run, and their kind.
  std::string gap_;
};

}  // namespace gauntlet
