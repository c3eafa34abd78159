#include "test_builtins_int/area.h"

#include "families/expr/family.h"
#include "test_builtins_int/rows.h"

namespace gauntlet::builtins_int {

Operations rows() {
  return concatenated(
      {arithmetic_rows, multiply_rows, bit_rows, bitfield_rows, choice_rows, conversion_rows, dot_rows});
}

void add_area(Catalogue& catalogue) {
  catalogue.add([] { return expression_family(rows()); });
}

}  // namespace gauntlet::builtins_int
