#pragma once

#include <deque>
#include <functional>
#include <span>

#include "base/thread_pool.h"
#include "run/schedule.h"

namespace gauntlet {

struct RunOptions {
  bool isolate = false;
  bool strict = false;    // An advisory case fails like any other.
  bool is_rerun = false;  // The cases have failed before, so their races get more tries.
  // Such a case is kept out of every kernel, since it may be one that hangs the machine.
  std::function<bool(CaseId)> is_listed_skip = [](CaseId) { return false; };
  // Such a result is not checked by a second try.
  std::function<bool(const Result&)> is_expected = [](const Result&) { return false; };
  Moves moves;
  // Cases that have failed together, and have to share a program again.
  std::vector<CaseId> partners;
  // Takes news, such as what is being waited for. It is never called while the sink is.
  WaitingRoom::Notice notice = [](std::string_view) {};
};

// The programs that a run builds, and the selected cases that it does not run.
Plan plan_run(const Catalogue& catalogue, std::span<const CaseId> selected, const DeviceFacts& device,
              const RunOptions& options);

// As many workers as the cores, the host's memory and the device's allow.
size_t default_jobs(const DeviceFacts& device);

// Runs cases on worker processes. It never loads a driver itself.
class Supervisor {
 public:
  explicit Supervisor(WorkerOptions options) : worker_options_(options) { links_.emplace_back(options); }

  // Lets workers make their catalogue while they load the driver. The one that lists the devices goes on to run cases.
  void prepare(const CatalogueSpec& spec);
  Inventory discover() { return links_.front().discover(); }
  // Comes once, before all below. Throws NoDriver if the driver builds a trivial kernel only without the user's
  // options.
  void start(const Settings& settings, size_t jobs);
  const Settings& settings() const { return settings_; }
  size_t jobs() const { return links_.size(); }

  // Lets enough workers for so many cases load the driver, while the caller goes on.
  void wake(const CatalogueSpec& spec, size_t cases);
  // Gives the sink exactly one result for each selected case. Throws Interrupted, and NoDriver if the driver cannot
  // run a trivial kernel.
  void run(const Catalogue& catalogue, std::span<const CaseId> selected, const RunOptions& options,
           const ResultSink& sink);
  // Shares tasks out among the workers, each as a device. Throws Interrupted.
  void share_out(size_t tasks, const std::function<void(size_t task, Device&)>& perform);

  // Of the workers.
  Usage usage() const;

 private:
  void check_build_options();

  WorkerOptions worker_options_;
  Settings settings_;
  std::deque<WorkerLink> links_;
  // One for each link, whose worker dies with it. They end before the links, so that no worker waits for another's end.
  std::optional<ThreadPool> threads_;
  Experience experience_;
};

}  // namespace gauntlet
