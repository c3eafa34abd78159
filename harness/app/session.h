#pragma once

#include <iostream>

#include "app/main.h"
#include "app/options.h"
#include "base/text.h"
#include "report/header.h"
#include "report/tally.h"
#include "run/supervisor.h"

namespace gauntlet {

class Recorder;

// Of a run that selected `cases`.
ExitCode exit_code_of(const Tally& tally, uint64_t cases, const Options& options);

// One command's use of one device.
class Session {
 public:
  explicit Session(Options options, std::ostream& out = std::cout);

  // Lists or runs what the options select. Throws UsageError, and Interrupted once the reports are complete.
  ExitCode run(CatalogueMaker make_catalogue, const CatalogueSpec& spec);

  // It is told of each result of run() as it comes.
  void watch(std::function<void(const Result&)> watcher) { watcher_ = std::move(watcher); }

  // The steps of run(), for a command that makes up its cases as it goes. start() comes first.
  void start();
  RunHeader header(uint64_t cases, uint64_t selection) const;
  RunOptions run_options(const Catalogue& catalogue) const;
  const Options& options() const { return options_; }
  const Gate& gate() const { return gate_; }
  Result judged(Result result) const { return gate_.judged(std::move(result), conditions_); }
  Supervisor& supervisor() { return supervisor_; }

 private:
  DeviceFacts find_device();
  void dump_source(const Catalogue& catalogue, std::span<const CaseId> selected);
  // Returns the cases that the budget leaves out.
  std::vector<CaseId> run_within_budget(const Catalogue& catalogue, std::vector<CaseId> cases, Recorder& recorder);
  ExitCode run_cases(const Catalogue& catalogue, std::vector<CaseId> selected);

  Options options_;
  std::ostream& out_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::string started_ = utc_text(std::time(nullptr));
  Gate gate_;
  std::string conditions_;
  Supervisor supervisor_;
  std::function<void(const Result&)> watcher_ = [](const Result&) {};
};

}  // namespace gauntlet
