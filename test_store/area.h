#pragma once

#include "model/catalogue.h"

namespace gauntlet::store {

void add_area(Catalogue& catalogue);

}  // namespace gauntlet::store
