#pragma once

#include <atomic>
#include <map>

#include "run/batch.h"
#include "run/bench.h"

namespace gauntlet {

// The cases that are wrong in their program, but right in a program that has only their kernel. Each has a case of the
// kernel that spoils it, or none if no single kernel was found.
using Spoilers = std::map<CaseId, std::optional<CaseId>>;

// A rerun command builds only the kernels of the cases that it names. This finds out which those have to be.
class SpoilerSearch {
 public:
  // Each takes a build or more, and a driver that has no baseline yet may fail in thousands.
  static constexpr int kMostKernels = 16;

  // The results are those of the whole batch. Any thread may call it.
  Spoilers spoilers_in(const Batch& batch, const std::map<CaseId, Result>& results, Bench& bench);

 private:
  std::atomic<int> kernels_tried_ = 0;
};

}  // namespace gauntlet
