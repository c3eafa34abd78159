#include "test_workgroup/area.h"

#include "families/collective/family.h"
#include "test_workgroup/rows.h"

namespace gauntlet::workgroup {

Rows rows() { return collective_rows() + barrier_rows(); }

void add_area(Catalogue& catalogue) {
  catalogue.add([] { return family_of(rows()); });
}

}  // namespace gauntlet::workgroup
