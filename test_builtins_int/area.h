#pragma once

#include "families/expr/operation.h"
#include "model/catalogue.h"

namespace gauntlet::builtins_int {

Operations rows();
void add_area(Catalogue& catalogue);

}  // namespace gauntlet::builtins_int
