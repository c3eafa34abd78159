#pragma once

#include <memory>

#include "families/expr/situations.h"
#include "model/family.h"

namespace gauntlet {

// Every row at each of its types, in each of its forms and in each situation that applies.
std::unique_ptr<Family> expression_family(Operations rows, const Situations& table = situations());

}  // namespace gauntlet
