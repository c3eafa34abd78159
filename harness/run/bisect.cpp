#include "run/bisect.h"

#include <algorithm>
#include <iterator>

#include "base/text.h"

namespace gauntlet {
namespace {

// For one batch, in attempts. It covers a program whose every case crashes, or a few separate hangs.
constexpr int kBudget = 800;
constexpr int kCostOfTimeout = 32;

size_t count_cases(const Batch& batch) {
  size_t count = 0;
  for (const Fusion& cases : batch) {
    count += cases.size();
  }
  return count;
}

template <typename Item>
std::pair<std::vector<Item>, std::vector<Item>> halves(const std::vector<Item>& whole) {
  const auto middle = whole.begin() + whole.size() / 2;
  return {{whole.begin(), middle}, {middle, whole.end()}};
}

// By kernels while there are several, so that each keeps its code for as long as it can.
std::pair<Batch, Batch> split_batch(const Batch& batch) {
  if (batch.size() > 1) {
    return halves(batch);
  }
  auto [first, second] = halves(batch.front());
  return {Batch{std::move(first)}, Batch{std::move(second)}};
}

struct Outcome {
  std::vector<Result> results;
  bool had_trouble = false;

  void append(Outcome more) {
    std::ranges::move(more.results, std::back_inserter(results));
    had_trouble |= more.had_trouble;
  }
};

Result result_of(const Trouble& trouble, std::string_view note) {
  return {.status = trouble.status,
          .message = trouble.message + std::string(note),
          .log = trouble.log,
          .was_built = trouble.was_built};
}

Outcome blame(const Batch& batch, const Trouble& trouble, std::string_view note = {}) {
  return {std::vector(count_cases(batch), result_of(trouble, note)), true};
}

class Bisection {
 public:
  explicit Bisection(const Bench& bench) : bench_(bench) {}

  Outcome run(const Batch& batch) {
    Attempt attempt = bench_.attempt(batch);
    budget_ -= attempt.trouble && attempt.trouble->status == Status::timeout ? kCostOfTimeout : 1;
    Outcome outcome;
    for (std::vector<Result>& results : attempt.finished_kernels) {
      outcome.append({std::move(results)});
    }
    const auto unfinished = batch.begin() + attempt.finished_kernels.size();
    if (unfinished == batch.end()) {
      rerun_failures(batch, attempt, outcome.results);
      return outcome;
    }
    Trouble trouble = attempt.trouble.value();
    if (bench_.fails_everything()) {
      outcome.append(blame({unfinished, batch.end()}, trouble, "; the driver cannot run even a trivial kernel"));
      return outcome;
    }
    trouble.was_built = attempt.was_built && trouble.status != Status::fail;
    if (bench_.has_one_source && !attempt.was_built) {
      outcome.append(blame(batch, trouble));
      rerun_failures(batch, attempt, outcome.results);
      return outcome;
    }
    const auto untried = attempt.was_built ? unfinished + 1 : batch.end();
    outcome.append(narrow({unfinished, untried}, trouble));
    if (untried != batch.end()) {
      outcome.append(run({untried, batch.end()}));
    }
    rerun_failures(batch, attempt, outcome.results);
    return outcome;
  }

 private:
  // A result that a smaller batch decided has had its rerun there.
  void rerun_failures(const Batch& batch, const Attempt& first, std::vector<Result>& results) const {
    std::optional<Attempt> second;
    auto next = results.begin();
    for (size_t kernel = 0; kernel < batch.size(); ++kernel) {
      for (size_t member = 0; member < batch[kernel].size(); ++member) {
        Result& result = *next++;
        if (!is_failure(result.status) || result.rerun || !bench_.wants_rerun(batch[kernel][member], result.status)) {
          continue;
        }
        if (!second) {
          second = bench_.attempt(batch);
        }
        result.rerun = kernel < second->finished_kernels.size() ? second->finished_kernels[kernel].at(member).status
                                                                : second->trouble.value().status;
        if (result.is_flake() && first.trouble && kernel >= first.finished_kernels.size()) {
          result.message = first.trouble->message + "; once only, so the cause may be any case of the program";
        }
      }
    }
  }

  Outcome narrow(const Batch& suspects, const Trouble& trouble) {
    const size_t count = count_cases(suspects);
    const auto has_selected = [&](const Fusion& cases) { return std::ranges::any_of(cases, bench_.is_selected); };
    if (count == 1 || std::ranges::none_of(suspects, has_selected)) {
      return blame(suspects, trouble);
    }
    if (budget_ <= 0) {
      return blame(suspects, trouble, formatted("; not narrowed down from {} cases: the budget is spent", count));
    }
    const auto [first, second] = split_batch(suspects);
    Outcome outcome = run(first);
    outcome.append(run(second));
    // A kernel may be too large for a device's resources. Any other trouble is the driver's, fused or not.
    if (!outcome.had_trouble && trouble.status != Status::error) {
      const std::string note = formatted("; with {} cases together, while each half of them runs", count);
      std::ranges::replace_if(
          outcome.results, [](const Result& result) { return result.status == Status::pass; },
          result_of(trouble, note));
      outcome.had_trouble = true;
    }
    return outcome;
  }

  const Bench& bench_;
  int budget_ = kBudget;
};

}  // namespace

std::vector<Result> settle(const Batch& batch, const Bench& bench) { return Bisection(bench).run(batch).results; }

}  // namespace gauntlet
