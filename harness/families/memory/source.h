#pragma once

#include <span>
#include <string>

#include "families/memory/slot.h"

namespace gauntlet::memory {

// The slots have one shape. Local variables are declared for groups of up to `largest_group` work-items.
KernelText kernel_source(const std::string& name, std::span<const Slot> slots, size_t largest_group);

}  // namespace gauntlet::memory
