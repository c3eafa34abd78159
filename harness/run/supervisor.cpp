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
// A context takes some of a GPU's memory, and contexts take turns on it, so more of them gain little.
constexpr size_t kMemoryPerContext = size_t{1} << 30;
constexpr size_t kMostContexts = 16;
// A long case waits for the device at each of its many launches. It is better off with few rivals and many threads.
constexpr size_t kMostStreams = 2;

// Adds what only the catalogue knows of a case.
void complete(Result& result, const Case& one, bool strict) {
  result.name = one.name();
  if (result.status == Status::warn && strict) {
    result.status = Status::fail;
  }
  if (result.status == Status::error || result.status == Status::pass || result.status == Status::skip) {
    return;
  }
  result.rule = formatted("{} [{}]", one.rule.text, one.rule.anchor);
  // Whatever its inputs are, the source is valid.
  const bool is_refused = result.message.starts_with(kRefusedSource);
  if (!strict && ((one.advisory && result.was_built) || (one.may_be_refused && is_refused))) {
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

Plan plan_run(const Catalogue& catalogue, std::span<const CaseId> selected, const DeviceFacts& device,
              const RunOptions& options) {
  const Capabilities caps = capabilities_of(device);
  Plan plan = make_plan(catalogue, selected, caps, options.isolate ? kIsolated : packing_for(caps));
  std::ranges::copy(take_out(plan, options.is_listed_skip, selected), std::back_inserter(plan.skipped));
  return plan;
}

size_t default_jobs(const DeviceFacts& device) {
  const size_t memory = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  const size_t on_device =
      device.type == "cpu" ? SIZE_MAX : std::min(kMostContexts, device.global_bytes / kMemoryPerContext);
  return std::clamp<size_t>(std::min(memory / kMemoryPerWorker, on_device), 1, usable_cores());
}

void Supervisor::prepare(const Material& material) {
  for (WorkerLink& link : links_) {
    link.provide(material);
  }
}

void Supervisor::start(const Settings& settings, size_t jobs) {
  settings_ = settings;
  threads_.emplace(jobs);
  while (links_.size() < jobs) {
    links_.emplace_back(worker_options_);
  }
  check_build_options();
  for (WorkerLink& link : links_) {
    link.configure(settings_);
  }
}

void Supervisor::check_build_options() {
  const auto trouble_with = [&](const Settings& tried) {
    links_.front().configure(tried);
    const Attempt attempt = links_.front().run_control({});
    return attempt.was_built ? std::nullopt : attempt.trouble;
  };
  const std::optional<Trouble> trouble = settings_.build_options.empty() ? std::nullopt : trouble_with(settings_);
  if (trouble && (trouble->status == Status::fail || trouble->status == Status::error) &&
      !trouble_with({settings_.device, settings_.seed})) {
    throw UsageError(formatted("the driver rejects --build-options {}: {}\n{}", shell_word(settings_.build_options),
                               trouble->message, trouble->log));
  }
}

void Supervisor::run(const Catalogue& catalogue, std::span<const CaseId> selected, const RunOptions& options,
                     const ResultSink& sink) {
  const Capabilities caps = capabilities_of(settings_.device);
  Plan plan = plan_run(catalogue, selected, settings_.device, options);
  for (const CaseId id : plan.skipped) {
    const Case one = catalogue.describe(id);
    Result result{.name = one.name(), .status = Status::error, .message = one.defect};
    if (one.defect.empty() || options.is_listed_skip(id)) {
      result.status = Status::skip;
      result.message = skip_reason(one, caps).value_or("listed in --skips");
    }
    sink({&result, 1});
  }
  std::mutex sink_mutex;
  std::atomic<bool> wants_more{true};
  const auto run_all = [&](std::span<const Batch> batches, size_t most_workers) {
    const size_t workers = std::clamp<size_t>(batches.size(), 1, std::min(most_workers, jobs()));
    settings_.threads = std::max<size_t>(1, usable_cores() / workers);
    std::atomic<size_t> next = 0;
    threads_->run(workers, [&](size_t /*chunk*/, size_t thread) {
      links_[thread].provide(catalogue.material());
      links_[thread].configure(settings_);
      try {
        for (size_t batch = next++; batch < batches.size() && wants_more; batch = next++) {
          std::vector<Result> results = run_batch(catalogue, batches[batch], links_[thread], selected, options);
          const std::scoped_lock lock(sink_mutex);
          wants_more = sink(results) && wants_more;
        }
      } catch (...) {
        wants_more = false;
        throw;
      }
    });
  };
  const auto is_short = [&](const Batch& batch) {
    return catalogue.describe(batch.front().front()).cost < kLongCaseCost;
  };
  const auto first_long = std::stable_partition(plan.batches.begin(), plan.batches.end(), is_short);
  run_all({plan.batches.begin(), first_long}, jobs());
  run_all({first_long, plan.batches.end()}, settings_.device.type == "cpu" ? jobs() : kMostStreams);
}

void Supervisor::share_out(size_t tasks, const std::function<void(size_t, Device&)>& perform) {
  threads_->run(tasks, [&](size_t task, size_t thread) { perform(task, links_[thread]); });
}

Usage Supervisor::usage() const {
  Usage total;
  for (const WorkerLink& link : links_) {
    total += link.usage();
  }
  return total;
}

std::vector<Result> Supervisor::run_batch(const Catalogue& catalogue, const Batch& batch, WorkerLink& link,
                                          std::span<const CaseId> selected, const RunOptions& options) {
  const auto is_selected = [&](CaseId id) { return std::ranges::binary_search(selected, id); };
  const auto wants_rerun = [&](CaseId id, Status status) {
    Result result{.status = status};
    complete(result, catalogue.describe(id), options.strict);
    return is_selected(id) && is_failure(result.status) && !options.is_expected(result);
  };
  const Build build = catalogue.describe(batch.front().front()).build;
  const Bench bench{.attempt = [&](const Batch& part) { return link.run(part); },
                    .fails_everything = [&] { return fails_everything(build, link); },
                    .is_selected = is_selected,
                    .wants_rerun = wants_rerun,
                    .has_one_source = build.given_program != 0};
  const auto start = std::chrono::steady_clock::now();
  std::vector<Result> all = settle(batch, bench);
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;

  std::vector<Result> results;
  auto next = all.begin();
  for (const Fusion& cases : batch) {
    for (const CaseId id : cases) {
      if (Result& result = *next++; bench.is_selected(id)) {
        complete(result, catalogue.describe(id), options.strict);
        result.milliseconds = time.count() / static_cast<double>(all.size());
        results.push_back(std::move(result));
      }
    }
  }
  return results;
}

bool Supervisor::fails_everything(Build build, WorkerLink& link) {
  build.given_program = 0;
  const std::scoped_lock lock(control_mutex_);
  const auto [entry, is_new] = control_fails_.try_emplace(build);
  if (is_new) {
    entry->second = link.run_control(build).trouble.has_value();
  }
  return entry->second;
}

}  // namespace gauntlet
