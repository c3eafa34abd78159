#pragma once

#include "reproduce/probe.h"

namespace gauntlet {

// The smallest form that was seen to fail.
struct Reduction {
  Case subject;  // It may be a narrower case than the one that was given.
  Trial trial;
  std::vector<std::pair<std::string, std::string>> dependence;  // What was varied, and what came of it.
};

// `batch` is the program in which the case failed. Nothing if it does not fail again.
std::optional<Reduction> reduce(const Catalogue& catalogue, const Batch& batch, CaseId subject, const Result& failure,
                                Probe& probe);

}  // namespace gauntlet
