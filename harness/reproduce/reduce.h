#pragma once

#include "reproduce/probe.h"

namespace gauntlet {

// The smallest form that was seen to fail.
struct Reduction {
  Case subject;  // It may be a narrower case than the one that was given.
  Trial trial;
  std::vector<std::pair<std::string, std::string>> dependence;  // What was varied, and what came of it.
  // If its family made a simpler form, that is this case of this catalogue.
  std::shared_ptr<const Catalogue> simplified;
  CaseId id = 0;
};

// `batch` is the program in which the case failed. Nothing if it does not fail again.
std::optional<Reduction> reduce(const Catalogue& catalogue, const Batch& batch, CaseId subject, const Result& failure,
                                Probe& probe);

}  // namespace gauntlet
