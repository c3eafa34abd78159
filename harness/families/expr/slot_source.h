#pragma once

#include "families/expr/slot.h"

namespace gauntlet {

// What the results in a branch or a loop are folded into. It fits every type, and is not what an untouched register is
// likely to hold.
inline constexpr Wide kFoldStart = 0x5a;

// For the operands that are kernel arguments.
std::vector<Parameter> parameters_of(const Slot& slot);

// The one that it needs at the start of the kernel, if any.
std::string local_array_of(const Slot& slot);

// The variables that its source needs around it. In a plain kernel it declares its own.
std::string declarations_of(const PlacedSlot& slot);

// Statements that put its result in `target`.
std::string source_of(const PlacedSlot& slot, const std::string& target);

// For reports.
std::string shown_expression(const Slot& slot);

}  // namespace gauntlet
