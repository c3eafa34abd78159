#pragma once

#include <string>

#include "families/hunt/tree.h"
#include "kit/kernel_builder.h"

namespace gauntlet::hunt {

// Node N is the variable vN.
std::string variable_name(size_t node);

// The parameters are each stored node's output, and then each buffer and uniform, in the order of the nodes.
KernelText kernel_source(const Tree& tree, const std::string& name, Fence fence);

}  // namespace gauntlet::hunt
