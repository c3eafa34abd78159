#include "run/supervisor.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <deque>

#include "base/text.h"
#include "base/thread_pool.h"

namespace gauntlet {
namespace {

constexpr size_t kMemoryPerWorker = size_t{3} << 29;

// Adds what only the catalogue knows of a case.
void complete(Result& result, const Case& one, bool strict) {
  result.name = one.name();
  if (result.status == Status::error || !is_failure(result.status)) {
    return;
  }
  result.rule = formatted("{} [{}]", one.rule.text, one.rule.anchor);
  if (one.advisory && !strict) {
    result.status = Status::warn;
  }
}

}  // namespace

size_t default_jobs() {
  const size_t memory = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  return std::clamp<size_t>(memory / kMemoryPerWorker, 1, usable_cores());
}

void Supervisor::run(std::span<const CaseId> selected, const RunOptions& options, const ResultSink& sink) {
  const Capabilities caps = capabilities_of(options.settings.device);
  const Plan plan = make_plan(catalogue_, selected, caps, options.isolate ? kIsolated : packing_for(caps));
  for (const CaseId id : plan.skipped) {
    const Case one = catalogue_.describe(id);
    Result result{.name = one.name(), .status = Status::skip, .message = skip_reason(one, caps).value()};
    sink({&result, 1});
  }

  first_link_.configure(options.settings);
  std::deque<WorkerLink> other_links;
  while (other_links.size() + 1 < std::min(options.jobs, plan.batches.size())) {
    other_links.emplace_back(worker_options_).configure(options.settings);
  }
  std::mutex sink_mutex;
  std::atomic<bool> wants_more{true};
  parallel_for(plan.batches.size(), options.jobs, [&](size_t batch, size_t thread) {
    if (wants_more) {
      WorkerLink& link = thread == 0 ? first_link_ : other_links[thread - 1];
      std::vector<Result> results = run_batch(plan.batches[batch], link, selected, options.strict);
      const std::scoped_lock lock(sink_mutex);
      wants_more = sink(results) && wants_more;
    }
  });
}

std::vector<Result> Supervisor::run_batch(const Batch& batch, WorkerLink& link, std::span<const CaseId> selected,
                                          bool strict) {
  const Bench bench{.attempt = [&](const Batch& part) { return link.run(part); },
                    .fails_everything = [&](const Batch& part) { return fails_everything(part, link); },
                    .is_selected = [&](CaseId id) { return std::ranges::binary_search(selected, id); }};
  const auto start = std::chrono::steady_clock::now();
  std::vector<Result> all = settle(batch, bench);
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;

  std::vector<Result> results;
  auto next = all.begin();
  for (const Fusion& cases : batch) {
    for (const CaseId id : cases) {
      if (Result& result = *next++; bench.is_selected(id)) {
        complete(result, catalogue_.describe(id), strict);
        result.milliseconds = time.count() / static_cast<double>(all.size());
        results.push_back(std::move(result));
      }
    }
  }
  return results;
}

bool Supervisor::fails_everything(const Batch& batch, WorkerLink& link) {
  const std::scoped_lock lock(control_mutex_);
  const auto [entry, is_new] = control_fails_.try_emplace(catalogue_.describe(batch.front().front()).build);
  if (is_new) {
    entry->second = link.run_control(batch).trouble.has_value();
  }
  return entry->second;
}

}  // namespace gauntlet
