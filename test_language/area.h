#pragma once

#include "model/catalogue.h"

namespace gauntlet::language {

void add_area(Catalogue& catalogue);

}  // namespace gauntlet::language
