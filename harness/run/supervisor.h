#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <span>

#include "run/worker_link.h"

namespace gauntlet {

// Takes results as they come, from one thread at a time. Returning false ends the run after the batches under way.
using ResultSink = std::function<bool(std::span<Result>)>;

struct RunOptions {
  Settings settings;
  size_t jobs = 1;
  bool isolate = false;
  bool strict = false;  // An advisory case fails like any other.
  // Such a case is kept out of every kernel, since it may be one that hangs the machine.
  std::function<bool(CaseId)> is_listed_skip = [](CaseId) { return false; };
  // Such a failure is not run again.
  std::function<bool(const Result&)> is_expected = [](const Result&) { return false; };
};

// As many workers as the cores and the memory allow.
size_t default_jobs();

// Runs cases on worker processes. It never loads a driver itself.
class Supervisor {
 public:
  Supervisor(const Catalogue& catalogue, WorkerOptions options) : catalogue_(catalogue), worker_options_(options) {}

  Inventory discover() { return first_link_.discover(); }

  // Throws UsageError if the driver builds a trivial kernel only without the user's options.
  void check_build_options(const Settings& settings);

  // Gives the sink exactly one result for each selected case. Throws Interrupted.
  void run(std::span<const CaseId> selected, const RunOptions& options, const ResultSink& sink);

 private:
  std::vector<Result> run_batch(const Batch& batch, WorkerLink& link, std::span<const CaseId> selected,
                                const RunOptions& options);
  bool fails_everything(const Batch& batch, WorkerLink& link);

  const Catalogue& catalogue_;
  WorkerOptions worker_options_;
  WorkerLink first_link_{worker_options_};  // The worker that lists the devices goes on to run cases.
  std::mutex control_mutex_;
  std::map<Build, bool> control_fails_;
};

}  // namespace gauntlet
