#pragma once

#include "report/amendment.h"

namespace gauntlet {

// Those results of some list that have one cause.
struct CauseShare {
  Cause cause;
  std::vector<const Result*> members;  // The simplest first.

  std::string heading() const;
  // The title and a few names.
  std::string line() const;
  // The finding that it matches, its simplest case in full, and the names of some others.
  std::string details(const RunHeader& header) const;
};

// In the order of the causes. Results that have none are put together by their test.
std::vector<CauseShare> shares_of(const std::map<std::string, Result>& results, const std::vector<Cause>& causes);

// Indents each line.
std::string inset(std::string_view text);

}  // namespace gauntlet
