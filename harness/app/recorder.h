#pragma once

#include <iostream>
#include <unordered_set>

#include "app/options.h"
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
  void finish(std::string_view findings = {});

 private:
  void resume(const std::string& path, const RunHeader& header, const Gate& gate);
  void save_khronos_results() const;

  const Options& options_;
  Console console_;
  ReportFiles files_;
  std::optional<JournalWriter> journal_;
  std::unordered_set<std::string> resumed_;
  Result carried_;  // What the results that a resumed run drops were carrying.
};

}  // namespace gauntlet
