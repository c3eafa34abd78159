#include "run/supervisor.h"

#include <algorithm>
#include <latch>

#include "base/error.h"
#include "base/text.h"
#include "os/interrupt.h"
#include "os/system.h"
#include "run/verdicts.h"

namespace gauntlet {
namespace {

constexpr size_t kMemoryPerWorker = size_t{3} << 29;
// A context takes some of a GPU's memory, and contexts take turns on it, so more of them gain little.
constexpr size_t kMemoryPerContext = size_t{1} << 30;
constexpr size_t kMostContexts = 16;
// A long case waits for the device at each of its many launches. It is better off with few rivals and many threads.
constexpr size_t kMostStreams = 2;
// The threads of a CPU's driver tend to share one core while compilers keep the others busy, and then never race.
constexpr size_t kCoresPerRace = 4;
// A smaller selection may not have a program for each worker.
constexpr size_t kCasesPerEarlyWorker = 500;
// Overdue workers, beyond two for each job.
constexpr size_t kSpareSeats = 6;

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
  std::set<Fusion*> homes;
  for (const auto& [id, home] : plan.homes) {
    if (homes.insert(home.get()).second) {
      std::erase_if(*home, is_unwanted);
    }
  }
  return taken;
}

}  // namespace

Plan plan_run(const Catalogue& catalogue, std::span<const CaseId> selected, const DeviceFacts& device,
              const RunOptions& options) {
  const Capabilities caps = capabilities_of(device);
  // So few cases may be the rerun of a failure that takes all of them.
  const bool is_rerun = selected.size() <= kMostTogether && std::ranges::all_of(selected, [&](CaseId id) {
                          return !catalogue.describe(id).fusing.is_sweep;
                        });
  Plan plan = make_plan(catalogue, selected, caps, options.isolate ? kIsolated : packing_for(caps),
                        is_rerun ? Moves{} : options.moves);
  std::ranges::copy(take_out(plan, options.is_listed_skip, selected), std::back_inserter(plan.skipped));
  if (!options.isolate) {
    bring_together(plan, catalogue, is_rerun ? selected : options.partners);
  }
  return plan;
}

size_t default_jobs(const DeviceFacts& device) {
  const size_t on_device =
      device.type == "cpu" ? SIZE_MAX : std::min(kMostContexts, device.global_bytes / kMemoryPerContext);
  return std::clamp<size_t>(std::min(physical_memory_bytes() / kMemoryPerWorker, on_device), 1, usable_cores());
}

void Supervisor::prepare(const CatalogueSpec& spec) {
  for (WorkerLink& link : links_) {
    link.provide(spec);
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
    const Attempt attempt = links_.front().attempt({.kind = Request::Kind::run_control},
                                                   [](const Attempt&, const Elapsed&) { return false; });
    return attempt.was_built ? std::nullopt : attempt.trouble;
  };
  const std::optional<Trouble> trouble = settings_.build_options.empty() ? std::nullopt : trouble_with(settings_);
  if (trouble && (trouble->status == Status::fail || trouble->status == Status::error) &&
      !trouble_with({settings_.device, settings_.seed, "", settings_.spirv})) {
    const bool is_outside = trouble->message.starts_with(spirv::kCompilersFault);
    throw NoDriver(formatted("the {} rejects --build-options {}: {}\n{}", is_outside ? "SPIR-V compiler" : "driver",
                             shell_word(settings_.build_options), trouble->message, trouble->log));
  }
}

void Supervisor::wake(const CatalogueSpec& spec, size_t cases) {
  const size_t workers = std::clamp<size_t>(cases / kCasesPerEarlyWorker, 1, jobs());
  std::latch each_has_a_thread(static_cast<ptrdiff_t>(workers));
  threads_->run(workers, [&](size_t /*chunk*/, size_t thread) {
    each_has_a_thread.arrive_and_wait();
    links_[thread].provide(spec);
    links_[thread].wake();
  });
}

void Supervisor::run(const Catalogue& catalogue, std::span<const CaseId> selected, const RunOptions& options,
                     const ResultSink& sink) {
  const Capabilities caps = capabilities_of(settings_.device);
  wake(catalogue.spec(), selected.size());
  Plan plan = plan_run(catalogue, selected, settings_.device, options);
  settings_.persistence = options.is_rerun || selected.size() <= kMostTogether ? kRerunPersistence : 1;
  for (const CaseId id : plan.skipped) {
    const Case one = catalogue.describe(id);
    Result result{.name = one.name(), .status = Status::error, .message = one.rowless.defect};
    if (one.rowless.defect.empty() || options.is_listed_skip(id)) {
      result.status = Status::skip;
      result.message = options.is_listed_skip(id) ? kListedSkip : skip_reason(one, caps).value();
    }
    sink({&result, 1});
  }
  std::mutex output_mutex;
  WaitingRoom waiting_room(worker_options_.limit(), 2 * jobs() + kSpareSeats, [&](std::string_view line) {
    const std::scoped_lock lock(output_mutex);
    options.notice(line);
  });
  const auto wants_rerun = [&](CaseId id, Status status) {
    Result result{.status = status};
    complete(result, catalogue.describe(id), options.strict);
    return is_failure(result.status) && !options.is_expected(result);
  };
  const Workshop workshop{catalogue,         selected,        wants_rerun, options.moves, settings_,
                          packing_for(caps), worker_options_, experience_, waiting_room,  plan};
  Schedule schedule(workshop, options.strict, options.is_expected, [&](std::span<Result> results) {
    const std::scoped_lock lock(output_mutex);
    return sink(results);
  });
  const auto run_all = [&](std::span<const Batch> batches, size_t most_workers) {
    const size_t workers = std::clamp<size_t>(batches.size(), 1, std::min(most_workers, jobs()));
    settings_.threads = std::max<size_t>(1, usable_cores() / workers);
    schedule.set_batches(batches);
    threads_->run(workers, [&](size_t /*chunk*/, size_t thread) {
      links_[thread].provide(catalogue.spec());
      links_[thread].configure(settings_);
      schedule.work(links_[thread]);
    });
  };
  const auto is_short = [&](const Batch& batch) { return !catalogue.describe(batch.front().front()).fusing.is_sweep; };
  const auto first_long = std::stable_partition(plan.batches.begin(), plan.batches.end(), is_short);
  const auto first_race = std::stable_partition(plan.batches.begin(), first_long, [&](const Batch& batch) {
    return settings_.device.type != "cpu" || !catalogue.describe(batch.front().front()).fusing.is_race;
  });
  try {
    run_all({plan.batches.begin(), first_race}, jobs());
    run_all({first_race, first_long}, std::max<size_t>(1, usable_cores() / kCoresPerRace));
    run_all({first_long, plan.batches.end()}, settings_.device.type == "cpu" ? jobs() : kMostStreams);
    if (schedule.reunite_harmful()) {
      run_all({}, 1);
    }
  } catch (const Interrupted&) {
    std::ranges::for_each(links_, &WorkerLink::start_afresh);  // They are in the middle of something.
    schedule.deliver_unconfirmed();
    throw;
  }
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

}  // namespace gauntlet
