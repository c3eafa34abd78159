#pragma once

#include <chrono>
#include <map>
#include <ostream>
#include <span>

#include "report/amendment.h"
#include "report/progress.h"
#include "report/tally.h"
#include "report/test_verdicts.h"

namespace gauntlet {

// What a person reads: a header, progress, the failures under their causes, and a summary.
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
  // With fewer results than the header promised, it says that the run was cut short.
  // `findings` comes before the counts.
  void finish(std::string_view findings = {});

  const Tally& tally() const { return tally_; }
  const TestVerdicts& tests() const { return tests_; }
  bool has_failed() const { return tally_.failures() != 0 || tally_.total < header_.cases || !gap_.empty(); }

 private:
  enum class Section : uint8_t { known, listed_flake, warning, unexpected_pass, flake, changed, newer, regression };

  struct Incidents {
    Result first;
    uint64_t count = 0;
  };

  struct BaselineFile {
    std::string path;
    Release release;
  };

  void count(const Result& result);
  std::optional<Section> section_of(const Result& result) const;
  std::string section_text(Section section) const;
  std::string acceptance_text() const;
  std::string incidents_text(std::string_view title, bool fail_the_run) const;
  std::string counts_text() const;
  // Outside text has to be made printable first.
  std::string coloured(std::string_view text, int colour) const;
  std::chrono::duration<double> elapsed() const { return std::chrono::steady_clock::now() - start_; }

  std::ostream& out_;
  RunHeader header_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Progress progress_;
  bool has_colour_;
  bool has_run_ = false;
  TestVerdicts tests_;
  Tally tally_;
  std::vector<Cause> causes_;
  std::map<Section, std::map<std::string, Result>> sections_;  // By case.
  std::optional<BaselineFile> baseline_;
  std::map<std::pair<bool, std::string>, Incidents> incidents_;  // By whether they fail the run, and their kind.
  std::map<std::string, std::vector<Sighting>> sightings_;       // By case.
  std::string gap_;
};

}  // namespace gauntlet
