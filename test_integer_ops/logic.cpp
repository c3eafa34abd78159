#include "test_integer_ops/rows.h"

namespace gauntlet::integer_ops {
namespace {

constexpr Rule kRelational{"operators-relational",
                           "A comparison that holds is 1 for scalars and -1 for vectors; otherwise 0."};
constexpr Rule kEquality{"operators-equality", kRelational.text};
constexpr Rule kLogical{"operators-logical",
                        "Each operand is true if not 0. True is 1 for scalars and -1 for vectors."};
constexpr Rule kTernary{"operators-ternary-selection",
                        "A scalar condition is true if not 0; a lane of a vector condition, if its top bit is set."};

Operation predicate(const char* name, const char* source, Rule rule, auto holds, const std::vector<Example>& examples) {
  return {.name = name,
          .rule = rule,
          .source = source,
          .signature = {truth_type, {same, same}},
          .forms = {kSameWidth, kVectorScalar, kScalarVector},
          .reference = [=](const auto& x) { return x.truth(holds(x.a, x.b)); },
          .examples = examples};
}

}  // namespace

Operations logic_rows() {
  return {
      predicate("lt", "a < b", kRelational, [](auto a, auto b) { return a < b; },
                {example({i8}, {-1, 0}, 1), example({u8, 2}, {0, 255}, -1), example({i32}, {3, 3}, 0)}),
      predicate("gt", "a > b", kRelational, [](auto a, auto b) { return a > b; },
                {example({u64}, {UINT64_MAX, 0}, 1), example({i32, 3}, {3, 3}, 0)}),
      predicate("le", "a <= b", kRelational, [](auto a, auto b) { return a <= b; },
                {example({i32, 3}, {3, 3}, -1), example({i16}, {0, -1}, 0)}),
      predicate("ge", "a >= b", kRelational, [](auto a, auto b) { return a >= b; },
                {example({i32}, {3, 3}, 1), example({i16, 2}, {-1, 0}, 0)}),
      predicate("eq", "a == b", kEquality, [](auto a, auto b) { return a == b; },
                {example({u8, 8}, {7, 7}, -1), example({i64}, {0x100000000, 0}, 0)}),
      predicate("ne", "a != b", kEquality, [](auto a, auto b) { return a != b; },
                {example({u8, 8}, {7, 7}, 0), example({i64}, {0x100000000, 0}, 1)}),
      predicate("logical_and", "a && b", kLogical, [](auto a, auto b) { return a != 0 && b != 0; },
                {example({i32}, {1, 2}, 1), example({i32, 2}, {1, 2}, -1), example({i32, 2}, {-1, 0}, 0)}),
      predicate("logical_or", "a || b", kLogical, [](auto a, auto b) { return a != 0 || b != 0; },
                {example({i32}, {0, 2}, 1), example({u32, 2}, {2, 0}, -1), example({i32, 2}, {0, 0}, 0)}),
      {.name = "logical_not",
       .rule = {"operators-logical-unary", "!a is 0 unless a is 0; then it is 1 for a scalar and -1 for a vector."},
       .source = "!a",
       .signature = {truth_type, {same}},
       .reference = [](const auto& x) { return x.truth(x.a == 0); },
       .examples = {example({u8}, {0}, 1), example({u8, 4}, {0}, -1), example({i64, 4}, {2}, 0)}},
      {.name = "not",
       .rule = {"operators-bitwise", "~a inverts every bit, after promotion if a is a scalar."},
       .source = "~a",
       .signature = {promoted, {same}},
       .reference = [](const auto& x) { return ~x.a; },
       .examples = {example({u8}, {1}, -2), example({u8, 2}, {1}, 254)}},
      {.name = "ternary",
       .rule = kTernary,
       .source = "a ? b : c",
       .signature = {promoted, {same, same, same}},
       .forms = {kSameWidth, {"vector_scalar", kC}, {"scalar_vector", kB}},
       .reference = [](const auto& x) { return x.selects(x.a) ? x.b : x.c; },
       .examples = {example({i32}, {1, 5, 6}, 5), example({i32, 2}, {1, 5, 6}, 6), example({u8, 2}, {128, 5, 6}, 5)}},
      {.name = "ternary",
       .variant = "other_sign",
       .rule = kTernary,
       .source = "a ? b : c",
       .signature = {promoted, {other_sign, same, same}},
       .is_minor = true,
       .reference = [](const auto& x) { return x.selects(x.a) ? x.b : x.c; },
       .examples = {example({u8, 2}, {-1, 5, 6}, 5), example({i8, 2}, {127, 5, 6}, 6)}},
      {.name = "ternary",
       .variant = "scalar_condition",
       .rule = kTernary,
       .source = "a ? b : c",
       .widths = kVectorWidths,
       .signature = {same, {element_of, same, same}},
       .reference = [](const auto& x) { return x.a != 0 ? x.b : x.c; },
       .examples = {example({i32, 4}, {1, 5, 6}, 5), example({i32, 4}, {0, 5, 6}, 6)}},
  };
}

}  // namespace gauntlet::integer_ops
