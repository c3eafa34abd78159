#pragma once

#include "run/bisect.h"

namespace gauntlet {

// Adds what only the catalogue knows of a case. With `strict`, an advisory case fails like any other.
void complete(Result& result, const Case& one, bool strict);

// One result for each of the selected cases. What no case is charged with is an incident of the first case near it.
std::vector<Result> verdicts_of(Settled settled, std::span<const CaseId> selected, const Catalogue& catalogue,
                                bool strict);

}  // namespace gauntlet
