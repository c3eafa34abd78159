#include "base/text.h"
#include "test_math/rows.h"

// Comparisons, tests of a number's class, and choices.
namespace gauntlet::math {
namespace {

constexpr Rule kComparisonRule{"operators-relational",
                               "A comparison that holds is 1 for scalars and -1 for vectors. The zeros are equal, and "
                               "only \"not equal\" holds of a NaN."};
constexpr Rule kRelationRule{"relational-functions", kComparisonRule.text};
constexpr Rule kClassRule{"relational-functions",
                          "The test is 1 for a scalar of that class and -1 for a vector's lane."};
constexpr Rule kLogicRule{"operators-logical", "Each operand is true unless it is a zero, so a NaN is true."};
constexpr Rule kChoiceRule{"relational-functions",
                           "A scalar condition is true if not 0; a lane of a vector one, if its top bit is set. The "
                           "chosen value is not changed."};
constexpr Rule kShuffleRule{"miscellaneous-vector-functions",
                            "Each lane of the mask, modulo the number of lanes to pick from, picks one."};

const Signature kTestOfOne{truth_type, {same}};
const Signature kTestOfTwo{truth_type, {same, same}};

struct Comparison {
  std::string_view test;  // Of its operator, if it has one.
  std::string_view sign;
  std::string_view function;
  Formula holds;
};

Operations comparison_rows() {
  const std::vector<Comparison> comparisons{
      {"lt", "<", "isless", [](const auto& x) { return x.truth(x.a < x.b); }},
      {"gt", ">", "isgreater", [](const auto& x) { return x.truth(x.a > x.b); }},
      {"le", "<=", "islessequal", [](const auto& x) { return x.truth(x.a <= x.b); }},
      {"ge", ">=", "isgreaterequal", [](const auto& x) { return x.truth(x.a >= x.b); }},
      {"eq", "==", "isequal", [](const auto& x) { return x.truth(x.a == x.b); }},
      {"ne", "!=", "isnotequal", [](const auto& x) { return x.truth(x.a != x.b); }},
      {"", "", "islessgreater", [](const auto& x) { return x.truth(x.a < x.b || x.a > x.b); }},
      {"", "", "isordered", [](const auto& x) { return x.truth(!isnan(x.a) && !isnan(x.b)); }},
      {"", "", "isunordered", [](const auto& x) { return x.truth(isnan(x.a) || isnan(x.b)); }},
      {"logical_and", "&&", "", [](const auto& x) { return x.truth(x.a != 0.0 && x.b != 0.0); }},
      {"logical_or", "||", "", [](const auto& x) { return x.truth(x.a != 0.0 || x.b != 0.0); }}};
  Operations rows;
  for (const auto& [test, sign, function, holds] : comparisons) {
    if (!test.empty()) {
      rows.push_back(
          {.name = std::string(test),
           .rule = function.empty() ? kLogicRule : kComparisonRule,
           .source = formatted("a {} b", sign),
           .signature = kTestOfTwo,
           .forms = test == "lt" || test == "eq" || function.empty() ? kEitherScalar : std::vector{kSameWidth},
           .needs = {.language = function.empty() ? 120 : 100},
           .real = {holds}});
    }
    if (!function.empty()) {
      rows.push_back({.name = std::string(function),
                      .rule = kRelationRule,
                      .source = formatted("{}(a, b)", function),
                      .signature = kTestOfTwo,
                      .real = {holds}});
    }
  }
  return rows;
}

Operation class_test(const char* name, const Formula& holds) {
  return {
      .name = name, .rule = kClassRule, .source = formatted("{}(a)", name), .signature = kTestOfOne, .real = {holds}};
}

Operation choice(const char* name, const char* variant, const char* source, TypeRule condition,
                 bool is_condition_first) {
  Operation row{.name = name,
                .variant = variant,
                .rule = kChoiceRule,
                .source = source,
                .signature = {same, {same, same}},
                .is_minor = *variant != 0,
                .real = {.exact =
                             [=](const Reals& x) {
                               return is_condition_first ? (x.lane.selects(x.lane.a) ? x.b : x.c)
                                                         : (x.lane.selects(x.lane.c) ? x.b : x.a);
                             }},
                .critical_a = [](const Lane& x) { return x.a; }};
  row.signature.operands.insert(row.signature.operands.begin() + (is_condition_first ? 0 : 2), std::move(condition));
  return row;
}

// The mask comes after the inputs, which count as one long vector.
Operation shuffle_of(const char* name, const char* source, size_t inputs) {
  Operation row{.name = name,
                .rule = kShuffleRule,
                .source = source,
                .widths = {2, 4, 8, 16},
                .signature = {same, std::vector<TypeRule>(inputs, same), std::vector(inputs, Values::any)},
                .needs = {.language = 110},
                .weight = 2,
                .mixes_lanes = true,
                .real = {.exact = [=](const Reals& x) {
                  const int width = x.lane.type.width;
                  const auto index = static_cast<int>(x.lane.whole[inputs][x.lane.index] % (inputs * width));
                  return x.at(index / width, index % width);
                }}};
  row.signature.operands.emplace_back(unsigned_twin);
  row.signature.values.push_back(Values::count);
  return row;
}

}  // namespace

Operations relational_rows() {
  Operations rows = comparison_rows();
  rows.insert(
      rows.end(),
      {class_test("isfinite", [](const auto& x) { return x.truth(isfinite(x.a)); }),
       class_test("isinf", [](const auto& x) { return x.truth(isinf(x.a)); }),
       class_test("isnan", [](const auto& x) { return x.truth(isnan(x.a)); }),
       class_test("isnormal",
                  [](const auto& x) { return x.truth(isfinite(x.a) && abs(x.a) >= smallest_normal(x.element)); }),
       // Nothing says which sign NAN has.
       class_test(
           "signbit",
           [](const auto& x) { return isnan(x.a) ? x.either(x.truth(false), x.truth(true)) : x.truth(signbit(x.a)); }),
       {.name = "logical_not",
        .rule = kLogicRule,
        .source = "!a",
        .signature = kTestOfOne,
        .needs = {.language = 120},
        .real = {.exact = [](const auto& x) { return x.truth(x.a == 0.0); }}},
       choice("ternary", "", "a ? b : c", signed_twin, true),
       choice("select", "", "select(a, b, c)", signed_twin, false),
       choice("select", "other_sign", "select(a, b, c)", unsigned_twin, false),
       {.name = "bitselect",
        .rule = {"relational-functions", "bitselect takes b's bit where c's is set, and a's elsewhere."},
        .source = "bitselect(a, b, c)",
        .signature = kThree,
        .real = {.exact =
                     [](const Reals& x) {
                       // The bits of NAN are not known, and a denormal may be flushed on its way.
                       const auto is_vague = [&](Wide bits) {
                         const double value = floating_value(bits, x.element);
                         return isnan(value) || (x.rules.may_flush && is_denormal(value, x.element)) ||
                                (x.rules.ignores_zero_signs && value == 0);
                       };
                       const Real mixed((x.lane.a & ~x.lane.c) | (x.lane.b & x.lane.c), x.element);
                       return is_vague(x.lane.a) || is_vague(x.lane.b) || is_vague(x.lane.c) ? x.open(mixed) : mixed;
                     }}},
       shuffle_of("shuffle", "shuffle(a, b)", 1),
       shuffle_of("shuffle2", "shuffle2(a, b, c)", 2)});
  return rows;
}

}  // namespace gauntlet::math
