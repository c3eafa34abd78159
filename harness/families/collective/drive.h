#pragma once

#include "families/collective/situations.h"
#include "model/family.h"

namespace gauntlet::collective {

// Makes all the launches of one case, each of at most so many work-items.
void drive(const CaseSpec& spec, const Capabilities& caps, uint64_t seed, Launcher& launcher,
           size_t most_items = SIZE_MAX);

}  // namespace gauntlet::collective
