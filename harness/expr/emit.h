#pragma once

#include <span>

#include "expr/recipe.h"
#include "model/family.h"

namespace gauntlet {

// Cases with the same key have the same kind of kernel and the same launches, so they can share them.
uint64_t fusion_key(const Recipe& recipe);

// `recipes` are those of request.members.
Kernel emit_expressions(std::span<const Recipe> recipes, const KernelRequest& request);

}  // namespace gauntlet
