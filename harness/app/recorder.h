#pragma once

#include <iostream>
#include <unordered_set>

#include "app/options.h"
#include "report/causes.h"
#include "report/console.h"
#include "report/journal.h"

namespace gauntlet {

// Everything that a run's results go to.
class Recorder {
 public:
  Recorder(const Options& options, const RunHeader& header, const Gate& gate, TestVerdicts tests, std::ostream& out);

  const std::unordered_set<std::string>& resumed() const { return resumed_; }
  Console& console() { return console_; }

  void add(std::span<Result> results);
  void amend(const Amendment& amendment);
  // Works them out, once all results are in, and gives them to every report. `given` has titles for some cases.
  const std::vector<Cause>& settle_causes(const std::map<std::string, std::string>& given = {});
  const Triage& triage() const { return triage_; }
  void finish(std::string_view findings = {});

 private:
  void resume(const std::string& path, const RunHeader& header, const Gate& gate);
  void save_khronos_results() const;

  const Options& options_;
  Console console_;
  ReportFiles files_;
  Triage triage_;
  std::optional<std::vector<Cause>> causes_;
  std::optional<JournalWriter> journal_;
  std::unordered_set<std::string> resumed_;
  Result carried_;  // What the results that a resumed run drops were carrying.
};

}  // namespace gauntlet
