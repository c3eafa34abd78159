#pragma once

#include <span>
#include <string>

#include "test_store/slot.h"

namespace gauntlet::store {

// The slots have one shape. Local variables are declared for groups of up to `largest_group` work-items.
std::string kernel_source(const std::string& name, std::span<const Slot> slots, size_t largest_group);

}  // namespace gauntlet::store
