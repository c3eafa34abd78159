#pragma once

#include "families/atomic/case_spec.h"

namespace gauntlet::atomic {

struct Entry {
  CaseSpec spec;
  Level level = Level::exhaustive;

  Release since() const { return std::max({spec.row.since, spec.situation.since, spec.shape.since}); }
};

// A row's cases as a release had them, each with its level.
std::vector<Entry> cases_of(const Row& row, Release release);

}  // namespace gauntlet::atomic
