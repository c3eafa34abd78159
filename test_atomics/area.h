#pragma once

#include "families/atomic/litmus.h"
#include "families/atomic/row.h"
#include "model/catalogue.h"

namespace gauntlet::atomics {

atomic::Rows rows();
std::vector<atomic::Litmus> litmus_tests();
void add_area(Catalogue& catalogue);

}  // namespace gauntlet::atomics
