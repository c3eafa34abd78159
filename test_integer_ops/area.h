#pragma once

#include "families/expr/operation.h"
#include "model/catalogue.h"

namespace gauntlet::integer_ops {

Operations rows();
void add_area(Catalogue& catalogue);

}  // namespace gauntlet::integer_ops
