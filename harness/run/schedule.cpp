#include "run/schedule.h"

#include "base/text.h"
#include "run/subsets.h"
#include "run/verdicts.h"

namespace gauntlet {

void Schedule::work(WorkerLink& link) {
  WorkerBench bench(workshop_, link);
  try {
    while (std::optional<Task> task = take()) {
      advance(std::move(*task), bench);
    }
  } catch (...) {
    std::list<Task> abandoned;  // Ending them takes time, so it comes after the lock.
    const std::scoped_lock lock(mutex_);
    wants_more_ = false;
    abandoned.swap(waiting_);
    throw;
  }
}

std::optional<Schedule::Task> Schedule::take() {
  const std::scoped_lock lock(mutex_);
  auto next = std::ranges::find_if(waiting_, [](const Task& task) { return task.settlement->is_ready(); });
  if (next == waiting_.end() && wants_more_ && !batches_.empty()) {
    return Task{std::exchange(batches_, batches_.subspan(1)).data()};
  }
  if (waiting_.empty()) {
    return std::nullopt;
  }
  next = next == waiting_.end() ? waiting_.begin() : next;
  Task task = std::move(*next);
  waiting_.erase(next);
  return task;
}

void Schedule::advance(Task task, WorkerBench& bench) {
  const auto start = std::chrono::steady_clock::now();
  const bool concludes = task.settlement || task.settlement.emplace(*task.batch, bench).is_ready();
  std::optional<Settled> settled = concludes ? task.settlement->conclude(bench) : std::nullopt;
  task.time += std::chrono::steady_clock::now() - start;
  if (settled) {
    // A source that has to be refused passes on a driver that refuses everything.
    bench.require_working_driver();
  }
  add_up(task.setbacks, bench.take_setbacks());
  if (settled) {
    return deliver(task, std::move(*settled), bench);
  }
  const std::scoped_lock lock(mutex_);
  waiting_.push_back(std::move(task));
}

void Schedule::deliver(const Task& task, Settled settled, WorkerBench& bench) {
  std::vector<CaseId> cases = cases_in(*task.batch);
  const double milliseconds = task.time.count() * 1000 / static_cast<double>(cases.size());
  std::erase_if(cases, [&](CaseId id) { return !bench.is_selected(id); });
  std::vector<Result> results = verdicts_of(std::move(settled), cases, workshop_.catalogue, strict_);
  results.front().setbacks = task.setbacks;
  const std::scoped_lock lock(mutex_);
  for (Result& result : results) {
    result.milliseconds = milliseconds;
    std::erase_if(result.incidents, [&](const Result& incident) {
      return incident.name == kSizeIncident && !reported_limits_.insert(kind_of_incident(incident)).second;
    });
  }
  wants_more_ = sink_(results) && wants_more_;
}

}  // namespace gauntlet
