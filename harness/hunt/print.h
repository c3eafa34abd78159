#pragma once

#include <string>

#include "hunt/tree.h"

namespace gauntlet::hunt {

// Node N is the variable vN.
std::string variable_name(size_t node);

// The parameters are each stored node's output, and then each buffer and uniform, in the order of the nodes.
std::string kernel_source(const Tree& tree, const std::string& name, size_t guard_bytes);

}  // namespace gauntlet::hunt
