#include "run/worker_bench.h"

#include "base/error.h"
#include "base/text.h"
#include "run/subsets.h"

namespace gauntlet {
namespace {

constexpr Seconds kLeastPatience{0.3};
constexpr double kEndlessSlack = 32;
constexpr double kKnownHangSlack = 8;
constexpr Seconds kLeastKnownHang{1};
constexpr Seconds kLeastEndless{2};
constexpr int kTriesOfControl = 3;

Seconds time_of_step(const Attempt& so_far, const Elapsed& elapsed, Seconds loading) {
  return elapsed.served - (so_far.was_built ? Seconds(0) : loading);
}

std::string text_of(const Catalogue& catalogue, std::span<const Fusion> kernels) {
  const std::vector<CaseId> cases = cases_in({kernels.begin(), kernels.end()});
  const std::string first = catalogue.describe(cases.front()).name();
  return cases.size() == 1 ? first : formatted("{} and {}", first, counted(cases.size() - 1, "other case"));
}

// The drag is a rough guess, so it lengthens the time that a batch may take, but has no say in that of others.
bool shows_usual_pace(const Catalogue& catalogue, const Batch& batch, Packing packing) {
  return std::ranges::all_of(cases_in(batch), [&](CaseId id) { return packing.drag_of(catalogue.describe(id)) == 1; });
}

// The kernels that the next step is about.
std::span<const Fusion> at_work(const Batch& batch, const Attempt& attempt) {
  return attempt.was_built ? std::span(batch).subspan(std::min(attempt.finished_kernels.size(), batch.size() - 1), 1)
                           : batch;
}

}  // namespace

uint64_t WorkerBench::cost(std::span<const Fusion> kernels) const {
  return cost_of(workshop_.catalogue, kernels, workshop_.packing);
}

// An alarm takes a new worker, and a GPU's driver needs seconds to start.
Seconds WorkerBench::calm_patience() const {
  return std::clamp(kSlack * Seconds(workshop_.experience.longest_control.load()), Bench::calm_patience(), limit() / 8);
}

Seconds WorkerBench::patience_for(std::span<const Fusion> kernels) const {
  const std::optional<Seconds> usual = workshop_.experience.pace.usual_time(cost(kernels));
  return std::min(usual ? std::max(kSlack * *usual, kLeastPatience) : limit() / 8, limit() / 2);
}

// A case that is named in full stays at home, and gets the whole limit.
bool WorkerBench::is_known_hang(const Batch& batch) const {
  const CaseId first = batch.front().front();
  return batch == Batch{{first}} && workshop_.plan.homes.contains(first) &&
         workshop_.moves.expected(first) == Outlook::timeout;
}

Task WorkerBench::task_of(const Batch& batch, Seconds loading) const {
  Task task{{.kind = Request::Kind::run, .batch = batch},
            [batch, &catalogue = workshop_.catalogue](const Attempt& attempt) {
              return formatted("{} of {}", attempt.was_built ? "a launch" : "the build",
                               text_of(catalogue, at_work(batch, attempt)));
            }};
  Pace& pace = workshop_.experience.pace;
  const uint64_t whole = cost(batch);
  if (shows_usual_pace(workshop_.catalogue, batch, workshop_.packing)) {
    task.note_success = [&pace, whole](Seconds time) { pace.learn(whole, time); };
  }
  if (workshop_.options.timeout) {
    return task;
  }
  const std::optional<Seconds> usual = pace.usual_time(whole);
  if (is_known_hang(batch)) {
    // Worked out again and again, since the first programs of a run load the compiler and so overstate what is usual.
    task.hangs_as_known = [&pace, whole, loading](const Attempt& so_far, const Elapsed& elapsed) {
      const std::optional<Seconds> latest = pace.usual_time(whole);
      return latest && time_of_step(so_far, elapsed, loading) >= std::max(kKnownHangSlack * *latest, kLeastKnownHang);
    };
  } else if (usual && !has_one_source(batch) && !workshop_.catalogue.describe(batch.front().front()).fusing.is_sweep) {
    task.enough_computing = std::max(kEndlessSlack * *usual, kLeastEndless);
  }
  return task;
}

Attempt WorkerBench::attempt(const Batch& batch, Seconds least_patience) {
  // A new worker's start would pass for a slow build.
  trouble_of_control(batch);
  // The driver's cache may have had the trivial kernel, and then this build loads the compiler.
  const Seconds loading = std::min<Seconds>(
      Seconds(std::exchange(follows_control_, false) ? workshop_.experience.longest_control.load() : 0), limit() / 8);
  const Task task = task_of(batch, loading);
  const Impatience announce = workshop_.waiting_room.announcer(task);
  const Request& request = task.request;
  bool is_compiling = false;
  Attempt attempt = link_.attempt(request, [&](const Attempt& so_far, const Elapsed& elapsed) {
    is_compiling = !so_far.was_built && elapsed.computing > elapsed.served / 2;
    if (least_patience >= limit() / 2) {
      announce(so_far, elapsed);
    }
    const Seconds served = time_of_step(so_far, elapsed, loading);
    return so_far.has_started &&
           (task.hangs_as_known(so_far, elapsed) ||
            (served >= std::max(least_patience, kLeastPatience) && served >= patience_for(at_work(batch, so_far))));
  });
  count(attempt);
  if (attempt.is_overdue) {
    attempt.is_compiling = is_compiling;
    attempt.rest = workshop_.waiting_room.admit(link_, attempt, task);
  } else if (!attempt.trouble) {
    task.note_success(attempt.time);
  }
  has_had_trouble_ = attempt.trouble.has_value();
  for (const std::vector<Result>& results : attempt.finished_kernels) {
    if (results.front().checked_lanes != 0) {
      workshop_.experience.has_run_a_kernel = true;
    }
  }
  return attempt;
}

Attempt WorkerBench::await(Overdue& rest) {
  Attempt outcome = rest.outcome();
  count(outcome);
  return outcome;
}

void WorkerBench::count(const Attempt& attempt) {
  for (const std::string& reason : attempt.restarts) {
    ++setbacks_[reason];
  }
  if (attempt.trouble) {
    ++setbacks_[attempt.trouble->message];
  }
}

std::optional<Trouble> WorkerBench::run_control(const Build& build) {
  Experience& experience = workshop_.experience;
  const Task task{{.kind = Request::Kind::run_control, .build = build},
                  [](const Attempt&) { return "a trivial kernel"; }};
  for (int tries = 1;; ++tries) {
    Attempt attempt = link_.attempt(task.request, workshop_.waiting_room.announcer(task));
    count(attempt);
    if (!attempt.trouble) {
      experience.has_run_a_kernel = true;
      experience.longest_control = std::max(experience.longest_control.load(), attempt.time.count());
      follows_control_ = true;
      if (!experience.pace.usual_time(1)) {
        experience.pace.learn(cost(Batch(1)), attempt.time);
      }
      return std::nullopt;
    }
    // On a GPU, a kernel that hangs may hold up those of other workers until it is ended.
    if (tries == kTriesOfControl || (attempt.has_timeout() && !experience.has_run_a_kernel)) {
      return std::move(attempt.trouble);
    }
  }
}

void WorkerBench::run_plain_control() {
  if (const std::optional<Trouble> trouble = run_control({})) {
    throw NoDriver(formatted("the driver cannot run even a trivial kernel: {}\n{}", trouble->message, trouble->log));
  }
}

std::optional<Trouble> WorkerBench::trouble_of_control(const Batch& batch) {
  Build build = build_of(batch);
  build.given_program = 0;
  Experience& experience = workshop_.experience;
  if (const std::scoped_lock lock(experience.mutex); experience.broken_builds.contains(build)) {
    return experience.broken_builds.at(build);
  }
  if (!std::exchange(has_had_trouble_, false)) {
    return std::nullopt;
  }
  if (build == Build{}) {
    run_plain_control();
    return std::nullopt;
  }
  std::optional<Trouble> trouble = run_control(build);
  if (trouble) {
    run_plain_control();
    const std::scoped_lock lock(experience.mutex);
    experience.broken_builds.emplace(build, *trouble);
  }
  return trouble;
}

void WorkerBench::require_working_driver() {
  if (!workshop_.experience.has_run_a_kernel) {
    run_plain_control();
  }
}

}  // namespace gauntlet
