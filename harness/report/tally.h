#pragma once

#include <array>
#include <map>
#include <string>

#include "model/result.h"

namespace gauntlet {

// Counts results. Each is in exactly one of by_status, known, unexpected_passes, flakes and listed_flakes, so they add
// up to total.
struct Tally {
  uint64_t total = 0;
  std::array<uint64_t, kStatusNames.size()> by_status{};
  uint64_t known = 0;
  uint64_t unexpected_passes = 0;
  uint64_t flakes = 0;
  uint64_t listed_flakes = 0;
  std::map<std::string, uint64_t> skip_reasons;
  uint64_t failing_incidents = 0;
  uint64_t reruns = 0;
  Setbacks setbacks;

  void add(const Result& result);

  uint64_t count(Status status) const { return by_status[static_cast<size_t>(status)]; }

  // The results and incidents that fail the run.
  uint64_t failures() const;

  bool is_all_skipped() const { return count(Status::skip) == total; }

  // "12 cases: 9 pass, 1 fail, 2 skip".
  std::string text() const;
};

}  // namespace gauntlet
