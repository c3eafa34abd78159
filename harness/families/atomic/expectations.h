#pragma once

#include "families/atomic/script.h"

namespace gauntlet::atomic {

// As the next two arguments: the case's output with what it has to hold, and its table.
void add_case(Launch& launch, const CaseSpec& spec, Script written, size_t member, Fence fence);

}  // namespace gauntlet::atomic
