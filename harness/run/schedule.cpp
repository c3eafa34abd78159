#include "run/schedule.h"

#include "base/text.h"
#include "run/subsets.h"
#include "run/verdicts.h"

namespace gauntlet {
namespace {

// The home kernel decides. But a wrong result that was seen is not forgotten.
Result weighed(Result away, Result at_home) {
  add_up(at_home.setbacks, away.setbacks);
  std::ranges::move(away.incidents, std::back_inserter(at_home.incidents));
  if (!is_failure(away.status) || is_failure(at_home.status)) {
    return at_home;
  }
  away.rerun = at_home.status;
  away.message += kOnlyAwayFromHome;
  away.setbacks = std::move(at_home.setbacks);
  away.incidents = std::move(at_home.incidents);
  return away;
}

}  // namespace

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
  auto next =
      std::ranges::find_if(waiting_, [](const Task& task) { return !task.settlement || task.settlement->is_ready(); });
  if (next == waiting_.end() && wants_more_ && !batches_.empty()) {
    return Task{std::exchange(batches_, batches_.subspan(1)).front()};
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
  std::vector<CaseId> doubted;
  std::ranges::transform(task.doubted, std::back_inserter(doubted), [](const auto& entry) { return entry.first; });
  bench.set_doubted(std::move(doubted));
  const bool concludes = task.settlement || task.settlement.emplace(task.batch, bench).is_ready();
  std::optional<Settled> settled = concludes ? task.settlement->conclude(bench) : std::nullopt;
  if (settled && settled->blames.empty()) {
    settled->spoilers = spoiler_search_.spoilers_in(task.batch, settled->results, bench);
  }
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

// Trouble that one case brings about by itself needs no second look, and a pass would say nothing of a race.
bool Schedule::is_doubtful(CaseId id, const Result& result) const {
  const bool is_trouble = result.status == Status::crash || result.status == Status::timeout || !result.was_built;
  return workshop_.plan.homes.contains(id) && result.status != Status::error &&
         (!is_trouble || !result.partners.empty()) && !result.is_racy && !is_expected_(result);
}

void Schedule::send_home(const std::map<CaseId, Result>& doubted) {
  const Catalogue& catalogue = workshop_.catalogue;
  std::map<Fusion, Task> at_home;
  for (const auto& [id, result] : doubted) {
    if (is_failure(result.status) && workshop_.moves.expected(id) == Outlook::pass) {
      unconfirmed_[id] = result;
    }
    const Fusion& home = *workshop_.plan.homes.at(id);
    Task& task = workshop_.moves.is_harmful(id) ? reunions_[catalogue.describe(id).build] : at_home[home];
    if (std::ranges::count(task.batch, home) == 0) {
      task.batch.insert(std::ranges::upper_bound(task.batch, home), home);
    }
    task.doubted[id] = result;
  }
  for (auto& [home, task] : at_home) {
    waiting_.push_back(std::move(task));
  }
}

bool Schedule::reunite_harmful() {
  for (auto& [build, task] : reunions_) {
    waiting_.push_back(std::move(task));
  }
  reunions_.clear();
  return !waiting_.empty();
}

void Schedule::deliver_unconfirmed() {
  for (auto& [id, result] : unconfirmed_) {
    sink_({&result, 1});
  }
}

void Schedule::deliver(const Task& task, Settled settled, WorkerBench& bench) {
  std::vector<CaseId> cases = cases_in(task.batch);
  const double milliseconds = task.time.count() * 1000 / static_cast<double>(cases.size());
  std::erase_if(cases, [&](CaseId id) { return !bench.is_selected(id); });
  std::vector<Result> results = verdicts_of(std::move(settled), cases, workshop_.catalogue, strict_);
  results.front().setbacks = task.setbacks;
  std::vector<Result> verdicts;
  std::map<CaseId, Result> doubted;
  for (size_t index = 0; index < cases.size(); ++index) {
    const CaseId id = cases[index];
    results[index].milliseconds = milliseconds;
    if (!task.doubted.empty()) {
      verdicts.push_back(weighed(task.doubted.at(id), std::move(results[index])));
    } else if (is_doubtful(id, results[index])) {
      doubted[id] = std::move(results[index]);
    } else {
      verdicts.push_back(std::move(results[index]));
    }
  }
  const std::scoped_lock lock(mutex_);
  std::erase_if(unconfirmed_, [&](const auto& entry) { return task.doubted.contains(entry.first); });
  send_home(doubted);
  for (Result& result : verdicts) {
    std::erase_if(result.incidents, [&](const Result& incident) {
      return incident.name == kSizeIncident && !reported_limits_.insert(kind_of_incident(incident)).second;
    });
  }
  wants_more_ = sink_(verdicts) && wants_more_;
}

}  // namespace gauntlet
