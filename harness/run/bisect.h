#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "run/protocol.h"

namespace gauntlet {

// How far one try at a batch got.
struct Attempt {
  bool was_built = false;
  std::vector<std::vector<Result>> finished_kernels;  // In the batch's order. Trouble after a build is the next one's.
  std::optional<Trouble> trouble;
};

// What settling a batch needs from the run around it.
struct Bench {
  std::function<Attempt(const Batch&)> attempt;
  std::function<bool()> fails_everything;  // The control kernel has trouble too, so halving tells nothing.
  std::function<bool(CaseId)> is_selected;
  std::function<bool(CaseId, Status)> wants_rerun = [](CaseId, Status) { return false; };  // Asked of failures.
  bool has_one_source = false;  // Every part of the batch builds the same program.
};

// Runs a batch, and narrows any trouble down to the cases that cause it by halving, within a budget. Returns one result
// for each case, in the batch's order. Results made of trouble have no name.
// A failure that wants a rerun gets it in the very program that decided it.
std::vector<Result> settle(const Batch& batch, const Bench& bench);

}  // namespace gauntlet
