#include "base/text.h"
#include "test_math/rows.h"

// Arithmetic, and the assignments that do it.
namespace gauntlet::math {
namespace {

constexpr Rule kSumRule{"relative-error-as-ulps", "a + b is correctly rounded."};
constexpr Rule kDivisionRule{"relative-error-as-ulps",
                             "A quotient of floats is within 2.5 ulp, and one of halves within 1. One of doubles is "
                             "correctly rounded."};
constexpr Rule kSignRule{"operators-unary", "-a is a with the other sign, a zero too, and +a is a."};
constexpr Ulps kDivisionUlps{2.5, 1, 1, 3, 0};

Operation assignment_of(Operation row) {
  row.name += "_assign";
  row.setup = "${T} r = a;";
  row.source = formatted("(r {}= b, r)", split(row.source({}), ' ').at(1));
  row.types = kFloats;
  row.forms = {kSameWidth, kVectorScalar};
  row.is_minor = true;
  row.wants_many_literals = false;
  return row;
}

// The int is rounded to the floating type before the product is.
Operation product_with_int() {
  return {
      .name = "mul",
      .variant = "with_int",
      .rule = {"usual-arithmetic-conversions", "An integer beside a floating operand is converted to its type first."},
      .source = "a * b",
      .types = {f32, f64},
      .widths = {1, 3},
      .signature = {same, {same, exactly({i32})}, {Values::any, Values::rounded}},
      .is_minor = true,
      .real = {.exact = [](const Reals& x) { return x.a * x.rounded(x.b); }}};
}

}  // namespace

Operations operator_rows() {
  Operations rows{
      {.name = "add",
       .rule = kSumRule,
       .source = "a + b",
       .types = {f16, f64},
       .signature = kTwo,
       .forms = kEitherScalar,
       .real = {.exact = [](const auto& x) { return x.a + x.b; }},
       // With the sign bit of b flipped, the sum cancels.
       .critical_a = [](const Lane& x) { return x.b ^ lowest(x.type.element); }},
      {.name = "sub",
       .rule = kRoundedRule,
       .source = "a - b",
       .signature = kTwo,
       .forms = kEitherScalar,
       .real = {.exact = [](const auto& x) { return x.a - x.b; }}},
      {.name = "mul",
       .rule = kRoundedRule,
       .source = "a * b",
       .signature = kTwo,
       .forms = kEitherScalar,
       .real = {.exact = [](const auto& x) { return x.a * x.b; }},
       .critical_a = around([](double b, double) { return 1 / b; })},
      {.name = "div",
       .rule = kDivisionRule,
       .source = "a / b",
       .signature = kTwo,
       .forms = kEitherScalar,
       .wants_many_literals = true,
       .real = {.exact = [](const auto& x) { return x.a / x.b; },
                .ulps = kDivisionUlps,
                .relaxed = relaxed_quotient(),
                .is_division = true},
       .critical_a = around([](double b, double) { return 3 * b; })},
  };
  std::ranges::transform(Operations(rows), std::back_inserter(rows), assignment_of);
  Operation first_sum = rows.front();
  first_sum.since = kFirstRows;
  first_sum.types = {f32};
  first_sum.signature.values = {Values::real, Values::real};
  rows.insert(rows.begin(), first_sum);
  rows.insert(rows.end(), {product_with_int(),
                           {.name = "div",
                            .variant = "reciprocal",
                            .rule = kDivisionRule,
                            .source = "(${E})1 / a",
                            .signature = kOne,
                            .real = {.exact = [](const auto& x) { return 1.0 / x.a; },
                                     .ulps = kDivisionUlps,
                                     .relaxed = relaxed_reciprocal(),
                                     .is_division = true}},
                           {.name = "neg",
                            .rule = kSignRule,
                            .source = "-a",
                            .signature = kOne,
                            .real = {.exact = [](const auto& x) { return -x.a; }}},
                           {.name = "plus",
                            .rule = kSignRule,
                            .source = "+a",
                            .signature = kOne,
                            .is_minor = true,
                            .real = {.exact = [](const auto& x) { return x.a; }}}});
  return rows;
}

}  // namespace gauntlet::math
