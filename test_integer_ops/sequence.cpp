#include "test_integer_ops/rows.h"

// Operators that order the evaluation of their operands, or leave one out.
namespace gauntlet::integer_ops {
namespace {

constexpr Rule kShortCircuit{
    "operators-logical",
    "With scalars, && and || evaluate the right operand only if the left does not decide. With "
    "vectors, they always do."};

}  // namespace

Operations sequence_rows() {
  return {
      {.name = "comma",
       .rule = {"operators-comma", "The comma evaluates from left to right, and yields its last operand."},
       .setup = "${T} r = b;",
       .source = "(r = ~r, r &= a, r)",
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return x.a & ~x.b; },
       .examples = {example({u8}, {6, 3}, 4)}},
      {.name = "short_circuit_and",
       .rule = kShortCircuit,
       .setup = "${T} r = b;",
       .source = "(a && (r = ~r), r)",
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return x.a != 0 || x.type.is_vector() ? ~x.b : x.b; },
       .examples = {example({i32}, {0, 5}, 5), example({i32}, {2, 5}, -6), example({i32, 2}, {0, 5}, -6)}},
      {.name = "short_circuit_or",
       .rule = kShortCircuit,
       .setup = "${T} r = b;",
       .source = "(a || (r = ~r), r)",
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return x.a == 0 || x.type.is_vector() ? ~x.b : x.b; },
       .examples = {example({i32}, {0, 5}, -6), example({i32}, {2, 5}, 5), example({i32, 2}, {-1, 5}, -6)}},
  };
}

}  // namespace gauntlet::integer_ops
