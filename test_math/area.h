#pragma once

#include "families/expr/operation.h"
#include "model/catalogue.h"

namespace gauntlet::math {

Operations rows();
void add_area(Catalogue& catalogue);

}  // namespace gauntlet::math
