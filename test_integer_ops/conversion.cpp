#include "base/text.h"
#include "test_integer_ops/rows.h"

// Promotion, casts, and operands of different types.
namespace gauntlet::integer_ops {
namespace {

constexpr Rule kCast{"explicit-casts",
                     "A cast keeps a value that fits, and wraps one into an unsigned type. A scalar cast to a vector "
                     "type is converted, and then fills every lane."};
constexpr Rule kMixed{"usual-arithmetic-conversions",
                      "Scalars are converted to a common type as in C99. A scalar beside a vector is converted to the "
                      "vector's element type. A shift keeps the promoted type of its left operand."};

// Operands of two types only differ from those of one in how they are converted, so one vector width will do.
constexpr int kMixedWidth = 3;

Operation cast_to(Scalar target) {
  return {.name = formatted("cast_{}", name_of(target)),
          .rule = kCast,
          .source = "(${R})a",
          .widths = {1},
          .signature = {with_element(target), {same}},
          .reference = [](const auto& x) { return x.a; },
          .examples = {example({i8}, {-1}, is_signed(target) ? -1 : highest(target)), example({u64}, {100}, 100)}};
}

Operation splat_from(Scalar source) {
  Scalars others = kIntegers;
  std::erase(others, source);
  return {.name = "splat",
          .variant = formatted("from_{}", name_of(source)),
          .rule = kCast,
          .source = "(${T})a",
          .types = others,
          .widths = {kMixedWidth},
          .signature = {same, {exactly({source})}},
          .is_minor = true,
          .reference = [](const auto& x) { return x.a; },
          .examples = {example({others.back(), kMixedWidth}, {100}, 100)}};
}

// Scalar is declared in the order of rank.
Type common_type(Type left, Scalar right) {
  return left.is_vector() ? left : Type{std::max({left.element, right, i32})};
}

// The same operation, with a scalar of another type for b.
Operation with_other_type(const Operation& row, Scalar other, int width) {
  const bool is_shift = row.rule.anchor == "operators-shift";
  const auto converted = [=](const Lane& x) -> Lane {
    const Type common = is_shift ? promoted(x.type) : common_type(x.type, other);
    return {wrapped(x.a, common.element), wrapped(x.b, common.element), 0, 0, x.index, common, x.result, x.whole};
  };
  Operation mixed{.name = row.name,
                  .variant = formatted("with_{}", name_of(other)),
                  .rule = kMixed,
                  .source = row.source,
                  .widths = {width},
                  .signature = {[=, result = row.signature.result](Type type) {
                                  return result(is_shift ? type : common_type(type, other));
                                },
                                {same, exactly({other})},
                                row.signature.values},
                  .is_minor = true,
                  .hinders_vectorising = row.hinders_vectorising,
                  .domain = [=](const Lane& x) { return evaluate(row, converted(x)).domain; },
                  .reference = [=](const Lane& x) { return row.reference(converted(x)); }};
  // A scalar must not outrank a vector's elements, and what a vector's shift count may be is not stated.
  std::erase_if(mixed.types,
                [=](Scalar element) { return element == other || (width > 1 && (element < other || is_shift)); });
  return mixed;
}

}  // namespace

Operations conversion_rows() {
  Operations rows{
      {.name = "plus",
       .rule = {"operators-unary", "+a is a, after promotion if a is a scalar."},
       .source = "+a",
       .signature = {promoted, {same}},
       .reference = [](const auto& x) { return x.a; },
       .examples = {example({u8}, {200}, 200)}},
      {.name = "neg",
       .rule = {"operators-unary", "-a is exact, and wraps if unsigned. Scalars narrower than int become int."},
       .source = "-a",
       .signature = {promoted, {same}},
       .reference = [](const auto& x) { return -x.a; },
       .examples = {example({u8}, {1}, -1), example({u8, 2}, {1}, 255), example({i8}, {-128}, 128)}},
      {.name = "promotion",
       .rule = {"usual-arithmetic-conversions", "Scalars narrower than int become int, so no step loses a bit."},
       .source = "(a + b - (c << 4)) / 2 + (int)sizeof(-a)",
       .types = {i8, u8, i16, u16},
       .widths = {1},
       .signature = {promoted, {same, same, same}},
       .reference = [](const auto& x) { return (x.a + x.b - x.c * 16) / 2 + 4; },
       .examples = {example({u8}, {200, 100, 0}, 154), example({u8}, {0, 1, 255}, -2035)}},
      {.name = "splat",
       .rule = kCast,
       .source = "(${T})a",
       .widths = kVectorWidths,
       .signature = {same, {element_of}},
       .reference = [](const auto& x) { return x.a; },
       .examples = {example({i8, 8}, {-3}, -3)}},
      {.name = "splat",
       .variant = "from_bool",
       .rule = {"explicit-casts", "A bool cast to an integer vector has all bits set if it is true."},
       .setup = "const bool truth = a != 0;",
       .source = "(${T})truth",
       .widths = kVectorWidths,
       .signature = {same, {element_of}},
       .is_minor = true,
       .reference = [](const auto& x) { return x.truth(x.a != 0); },
       .examples = {example({u8, 2}, {2}, 255), example({i32, 2}, {0}, 0)}},
  };
  for (const Scalar scalar : kIntegers) {
    rows.push_back(splat_from(scalar));
  }
  for (const Scalar scalar : kIntegers) {
    rows.push_back(cast_to(scalar));
  }
  return rows;
}

Operations mixed_type_rows() {
  Operations rows;
  for (const Operation& row : concatenated({arithmetic_rows, logic_rows})) {
    for (const Scalar other : row.signature.operands.size() == 2 ? kIntegers : Scalars{}) {
      rows.insert(rows.end(), {with_other_type(row, other, 1), with_other_type(row, other, kMixedWidth)});
    }
  }
  return rows;
}

}  // namespace gauntlet::integer_ops
