#pragma once

#include <optional>
#include <span>
#include <vector>

#include "run/bench.h"

namespace gauntlet {

// Trouble, and what brings it about.
struct Blame {
  enum class Cause : uint8_t {
    each_case,
    cases_together,
    crowd,   // Too many cases together to charge, in a program that is not too large.
    size,    // Of the program, whichever cases make it so large.
    chance,  // It did not come again, or it came only after other kernels had run.
  };

  Cause cause = Cause::each_case;
  std::vector<CaseId> cases;
  Trouble trouble;
  std::optional<Status> rerun;
  bool is_near_limit = false;  // Of time: its parts took a good share of it.
};

Trouble trouble_in(const Attempt& attempt);

// It falls on the kernel that was running, or on the whole program if that was not built.
Blame chance_in(const Batch& batch, const Attempt& attempt);

// Strays are from an earlier search of the same batch. Those that did not come again are put down to chance.
void add_strays(std::vector<Blame>& blames, std::vector<Blame> strays);

// Corrects the blames by what is known once the search is over: `sound` holds the parts that had no trouble.
void review(std::vector<Blame>& blames, const Batch& whole, std::span<const Batch> sound, Bench& bench);

}  // namespace gauntlet
