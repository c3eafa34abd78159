#pragma once

#include "families/expr/operation.h"
#include "model/catalogue.h"

namespace gauntlet::math {

Operations rows();
// Those that whole programs are made of.
Operations exact_rows();
void add_area(Catalogue& catalogue);

}  // namespace gauntlet::math
