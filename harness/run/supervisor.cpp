#include "run/supervisor.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <deque>

#include "base/error.h"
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
  // Whatever its inputs are, the source is valid.
  if (one.advisory && !strict && result.was_built) {
    result.status = Status::warn;
  }
}

// Returns the selected ones among the cases that it takes out.
std::vector<CaseId> take_out(Plan& plan, const std::function<bool(CaseId)>& is_unwanted,
                             std::span<const CaseId> selected) {
  const auto is_selected = [&](CaseId id) { return std::ranges::binary_search(selected, id); };
  std::vector<CaseId> taken;
  for (Batch& batch : plan.batches) {
    for (Fusion& cases : batch) {
      const auto unwanted = std::stable_partition(cases.begin(), cases.end(), std::not_fn(is_unwanted));
      std::copy_if(unwanted, cases.end(), std::back_inserter(taken), is_selected);
      cases.erase(unwanted, cases.end());
    }
    std::erase_if(batch, [&](const Fusion& cases) { return std::ranges::none_of(cases, is_selected); });
  }
  std::erase(plan.batches, Batch{});
  return taken;
}

}  // namespace

size_t default_jobs() {
  const size_t memory = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  return std::clamp<size_t>(memory / kMemoryPerWorker, 1, usable_cores());
}

void Supervisor::check_build_options(const Settings& settings) {
  if (settings.build_options.empty()) {
    return;
  }
  CaseId plain = 0;
  while (catalogue_.describe(plain).build != Build{}) {
    ++plain;
  }
  const auto trouble_with = [&](const Settings& tried) {
    first_link_.configure(tried);
    const Attempt attempt = first_link_.run_control({{plain}});
    return attempt.was_built ? std::nullopt : attempt.trouble;
  };
  const std::optional<Trouble> trouble = trouble_with(settings);
  if (trouble && (trouble->status == Status::fail || trouble->status == Status::error) &&
      !trouble_with({settings.device, settings.seed})) {
    throw UsageError(formatted("the driver rejects --build-options {}: {}\n{}", shell_word(settings.build_options),
                               trouble->message, trouble->log));
  }
}

void Supervisor::run(std::span<const CaseId> selected, const RunOptions& options, const ResultSink& sink) {
  const Capabilities caps = capabilities_of(options.settings.device);
  Plan plan = make_plan(catalogue_, selected, caps, options.isolate ? kIsolated : packing_for(caps));
  std::ranges::copy(take_out(plan, options.is_listed_skip, selected), std::back_inserter(plan.skipped));
  for (const CaseId id : plan.skipped) {
    const Case one = catalogue_.describe(id);
    Result result{
        .name = one.name(), .status = Status::skip, .message = skip_reason(one, caps).value_or("listed in --skips")};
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
      std::vector<Result> results = run_batch(plan.batches[batch], link, selected, options);
      const std::scoped_lock lock(sink_mutex);
      wants_more = sink(results) && wants_more;
    }
  });
}

std::vector<Result> Supervisor::run_batch(const Batch& batch, WorkerLink& link, std::span<const CaseId> selected,
                                          const RunOptions& options) {
  const auto is_selected = [&](CaseId id) { return std::ranges::binary_search(selected, id); };
  const auto wants_rerun = [&](CaseId id, Status status) {
    Result result{.status = status};
    complete(result, catalogue_.describe(id), options.strict);
    return is_selected(id) && is_failure(result.status) && !options.is_expected(result);
  };
  const Bench bench{.attempt = [&](const Batch& part) { return link.run(part); },
                    .fails_everything = [&](const Batch& part) { return fails_everything(part, link); },
                    .is_selected = is_selected,
                    .wants_rerun = wants_rerun};
  const auto start = std::chrono::steady_clock::now();
  std::vector<Result> all = settle(batch, bench);
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;

  std::vector<Result> results;
  auto next = all.begin();
  for (const Fusion& cases : batch) {
    for (const CaseId id : cases) {
      if (Result& result = *next++; bench.is_selected(id)) {
        complete(result, catalogue_.describe(id), options.strict);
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
