#include "test_store/area.h"

#include "families/memory/all_floats.h"
#include "families/memory/family.h"
#include "test_store/rows.h"

namespace gauntlet::store {

void add_area(Catalogue& catalogue) {
  for (const auto rows : {plain_rows, part_rows, vector_rows, copy_rows}) {
    catalogue.add([rows] { return memory_family(rows()); });
  }
  catalogue.add(all_floats_family);
}

}  // namespace gauntlet::store
