#pragma once

#include <map>
#include <optional>
#include <vector>

#include "run/blame.h"
#include "run/pace.h"
#include "run/spoilers.h"

namespace gauntlet {

struct Settled {
  std::map<CaseId, Result> results;  // Of every selected case that is not charged with trouble, and maybe of others.
  std::vector<Blame> blames;
  Spoilers spoilers;
};

// Runs a batch, and narrows any trouble down to the fewest cases that bring it about: see docs/trouble.md.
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
    std::vector<Batch> sound;   // The batch's parts that ran to their end.
    std::vector<Blame> strays;  // Trouble from before the search began anew, which may not come again.
  };

  Batch batch_;
  Seconds least_patience_{0};
  Notes notes_;
};

}  // namespace gauntlet
