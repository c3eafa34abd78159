#include "test_atomics/area.h"

#include "families/atomic/family.h"
#include "test_atomics/rows.h"

namespace gauntlet::atomics {

Rows rows() {
  Rows all = legacy_rows();
  std::ranges::move(c11_rows(), std::back_inserter(all));
  return all;
}

void add_area(Catalogue& catalogue) {
  catalogue.add(family_of(rows()));
  catalogue.add(family_of(litmus_tests()));
}

}  // namespace gauntlet::atomics
