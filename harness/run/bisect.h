#pragma once

#include <map>
#include <optional>
#include <vector>

#include "run/attempt.h"
#include "run/pace.h"

namespace gauntlet {

// What settling a batch needs from the run around it.
class Bench {
 public:
  virtual ~Bench() = default;

  // The longest that a step may take.
  virtual Seconds limit() const = 0;
  // No step is overdue before `least_patience`.
  virtual Attempt attempt(const Batch& batch, Seconds least_patience) = 0;
  // That of a trivial kernel which is built as the batch is. It ends the run if no trivial kernel runs at all.
  virtual std::optional<Trouble> trouble_of_control(const Batch& batch) = 0;
  // Every part of the batch builds the same program.
  virtual bool has_one_source(const Batch& batch) const = 0;
  virtual bool is_selected(CaseId id) const = 0;
  // Asked of failures.
  virtual bool wants_rerun(CaseId id, Status status) const = 0;
};

// Trouble, and what brings it about.
struct Blame {
  enum class Cause : uint8_t {
    each_case,
    cases_together,
    size,    // Of the program, whichever cases make it so large.
    chance,  // It did not come again, or it came only after other kernels had run.
  };

  Cause cause = Cause::each_case;
  std::vector<CaseId> cases;
  Trouble trouble;
  std::optional<Status> rerun;
};

struct Settled {
  std::map<CaseId, Result> results;  // Of every selected case that is not charged with trouble, and maybe of others.
  std::vector<Blame> blames;
};

// Runs a batch, and narrows any trouble down to the fewest cases that bring it about: see docs/architecture.md.
// A hang is narrowed down by what is overdue, and only what is left has to reach the limit. That happens in the
// background, so a settlement has two steps, between which its worker is free.
class Settlement {
 public:
  Settlement(Batch batch, Bench& bench);

  // Whether conclude() would not have to wait.
  bool is_ready() const;
  // Nothing if what was overdue was merely slow. The settlement has then begun anew, with more patience.
  std::optional<Settled> conclude(Bench& bench);

 private:
  class Search;

  // A blame that holds only if the attempt ends in a timeout.
  struct Suspicion {
    Blame blame;
    Batch batch;
    std::unique_ptr<Overdue> attempt;
  };

  struct Notes {
    Settled settled;
    std::map<CaseId, size_t> neighbours;  // In the kernel that each result comes from.
    std::vector<Suspicion> suspicions;
  };

  Batch batch_;
  Seconds least_patience_{0};
  Notes notes_;
};

}  // namespace gauntlet
