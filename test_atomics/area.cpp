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
  // An overload that a driver's library lacks spoils a whole program, so the rare ones share no kernel with the others.
  for (const bool is_rare : {false, true}) {
    catalogue.add([is_rare] {
      Rows chosen = rows();
      std::erase_if(chosen, [&](const Row& row) { return row.is_rare_overload() != is_rare; });
      return family_of(std::move(chosen));
    });
  }
  catalogue.add([] { return family_of(litmus_tests()); });
}

}  // namespace gauntlet::atomics
