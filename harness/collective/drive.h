#pragma once

#include "collective/situations.h"
#include "model/family.h"

namespace gauntlet::collective {

// Makes all the launches of one case.
void drive(const Recipe& recipe, const Capabilities& caps, uint64_t seed, Launcher& launcher);

}  // namespace gauntlet::collective
