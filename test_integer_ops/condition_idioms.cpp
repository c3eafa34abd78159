// Choices whose condition is computed, so that optimisers reason about its top bit.
#include "test_integer_ops/rows.h"

namespace gauntlet::integer_ops {

Operations condition_idiom_rows() {
  return {
      {.name = "idiom_negated_condition",
       .rule = {"operators-ternary-selection",
                "An unsigned negation wraps around. As a condition, a scalar is true if not 0; a lane of a vector, if "
                "its top bit is set."},
       .setup = "const ${T} negated = -a;",
       .source = "(${T})(negated ? b : negated)",
       .types = kUnsignedIntegers,
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return x.selects(-x.a) ? x.b : -x.a; },
       .examples = {example({u8, 2}, {128, 5}, 5), example({u8, 2}, {129, 5}, 127), example({u8}, {129, 5}, 5)}},
  };
}

}  // namespace gauntlet::integer_ops
