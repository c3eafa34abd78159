#pragma once

#include "families/collective/row.h"
#include "model/catalogue.h"

namespace gauntlet::workgroup {

collective::Rows rows();
void add_area(Catalogue& catalogue);

}  // namespace gauntlet::workgroup
