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
  // An overload that a driver's library lacks spoils a whole program, so the rare ones have programs of their own.
  Rows usual;
  Rows rare;
  for (Row& row : rows()) {
    (row.is_rare_overload() ? rare : usual).push_back(std::move(row));
  }
  catalogue.add(family_of(std::move(usual)));
  catalogue.add(family_of(std::move(rare)));
  catalogue.add(family_of(litmus_tests()));
}

}  // namespace gauntlet::atomics
