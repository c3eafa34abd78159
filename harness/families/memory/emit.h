#pragma once

#include <vector>

#include "families/memory/slot.h"
#include "model/family.h"

namespace gauntlet::memory {

// A kernel takes no more than this part of the device's local memory, since the driver needs some too.
inline constexpr size_t kLocalMemoryShare = 2;

// The slots have one shape.
Kernel emit_slots(std::vector<Slot> slots, const KernelRequest& request);

}  // namespace gauntlet::memory
