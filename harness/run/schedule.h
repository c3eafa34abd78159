#pragma once

#include <list>
#include <set>

#include "run/worker_bench.h"

namespace gauntlet {

// Takes results as they come, from one thread at a time. Returning false ends the run after the batches under way.
using ResultSink = std::function<bool(std::span<Result>)>;

// Hands batches to the threads that ask. One that waits for an overdue attempt is put by meanwhile.
// A case that has an unexpected result away from its home kernel gets its verdict there.
class Schedule {
 public:
  Schedule(const Workshop& workshop, bool strict, std::function<bool(const Result&)> is_expected, ResultSink sink)
      : workshop_(workshop), strict_(strict), is_expected_(std::move(is_expected)), sink_(std::move(sink)) {}

  void set_batches(std::span<const Batch> batches) { batches_ = batches; }
  // Returns when nothing is left to take.
  void work(WorkerLink& link);

  // These two are for when no thread is at work.
  // Known crashes and hangs that did not come in programs of their own may need each other. False if there are none.
  bool reunite_harmful();
  // A run that ends early must not lose the new failures that still wait for their home kernels.
  void deliver_unconfirmed();

 private:
  struct Task {
    Batch batch;
    std::map<CaseId, Result> doubted;  // If it is a home kernel: what its cases gave away from it.
    std::optional<Settlement> settlement;
    Setbacks setbacks;
    Seconds time{0};
  };

  std::optional<Task> take();
  void advance(Task task, WorkerBench& bench);
  void deliver(const Task& task, Settled settled, WorkerBench& bench);
  void send_home(const std::map<CaseId, Result>& doubted);
  bool is_doubtful(CaseId id, const Result& result) const;

  const Workshop& workshop_;
  bool strict_;
  std::function<bool(const Result&)> is_expected_;
  ResultSink sink_;
  SpoilerSearch spoiler_search_;
  std::mutex mutex_;
  std::span<const Batch> batches_;
  std::list<Task> waiting_;
  std::map<Build, Task> reunions_;
  std::map<CaseId, Result> unconfirmed_;
  bool wants_more_ = true;
  std::set<std::string> reported_limits_;
};

}  // namespace gauntlet
