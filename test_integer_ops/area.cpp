#include "test_integer_ops/area.h"

#include "families/expr/family.h"
#include "test_integer_ops/rows.h"

namespace gauntlet::integer_ops {

Operations rows() {
  return concatenated({arithmetic_rows, logic_rows, assignment_rows, sequence_rows, conversion_rows, mixed_type_rows,
                       vector_rows, bit_idiom_rows, arithmetic_idiom_rows, array_idiom_rows, condition_idiom_rows});
}

void add_area(Catalogue& catalogue) {
  catalogue.add([] { return expression_family(rows()); });
}

}  // namespace gauntlet::integer_ops
