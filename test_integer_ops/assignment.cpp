#include <map>

#include "base/text.h"
#include "test_integer_ops/rows.h"

// Operators that change a variable. A test's plain row checks the effect, and its `value` row what the expression
// yields.
namespace gauntlet::integer_ops {
namespace {

constexpr const char* kVariable = "${T} r = a;";

const std::map<std::string, Example> kAssignmentExamples{
    {"add", example({u8}, {200, 100}, 44)},  {"sub", example({u16}, {1, 2}, 65535)},
    {"mul", example({u8}, {16, 17}, 16)},    {"div", example({i8}, {-7, 2}, -3)},
    {"rem", example({i16, 2}, {-7, 2}, -1)}, {"and", example({u8}, {6, 3}, 2)},
    {"or", example({u8}, {6, 3}, 7)},        {"xor", example({u8}, {6, 3}, 5)},
    {"shl", example({u8}, {1, 9}, 0)},       {"shr", example({u8, 2}, {128, 9}, 64)},
};

Operation compound_assignment(const Operation& binary) {
  const std::string sign = split(binary.source({}), ' ').at(1);
  return {.name = binary.name + "_assign",
          .rule = {"operators-assignment", "r op= b is r = r op b, with the promotion of scalars, and yields r."},
          .setup = kVariable,
          .source = formatted("(r {}= b, r)", sign),
          .signature = {same, {same, same}, binary.signature.values},
          .forms = {kSameWidth, kVectorScalar},
          .hinders_vectorising = binary.hinders_vectorising,
          .domain = binary.domain,
          .reference = binary.reference,
          .is_assigned = true,
          .critical_a = binary.critical_a,
          .examples = {kAssignmentExamples.at(binary.name)}};
}

Operation stepping(const char* name, const char* expression, int step, Example worked) {
  return {.name = name,
          .rule = {"operators-prepost",
                   "++ and -- change a variable by 1. The prefix forms yield its new value, and the postfix forms its "
                   "old one."},
          .setup = kVariable,
          .source = formatted("({}, r)", expression),
          .signature = {same, {same}},
          .reference = [=](const auto& x) { return x.a + step; },
          .examples = {std::move(worked)}};
}

// From "(EXPRESSION, r)" to "(EXPRESSION)".
Operation value_of(const Operation& effect) {
  Operation value = effect;
  value.variant = "value";
  value.source = split(effect.source({}), ',').front() + ")";
  value.forms = {kSameWidth};
  value.is_minor = true;
  return value;
}

Operation old_value_of(const Operation& effect) {
  Operation value = value_of(effect);
  value.domain = [=](const Lane& x) { return evaluate(effect, x).domain; };
  value.reference = [](const auto& x) { return x.a; };
  value.examples = {example({i32}, {5}, 5)};
  return value;
}

}  // namespace

Operations assignment_rows() {
  Operations rows;
  const auto add = [&](const Operation& effect, Operation (*value)(const Operation&)) {
    rows.insert(rows.end(), {effect, value(effect)});
  };
  for (const Operation& binary : arithmetic_rows()) {
    add(compound_assignment(binary), value_of);
  }
  add(stepping("pre_increment", "++r", 1, example({u8}, {255}, 0)), value_of);
  add(stepping("pre_decrement", "--r", -1, example({u64, 2}, {0}, UINT64_MAX)), value_of);
  add(stepping("post_increment", "r++", 1, example({i16}, {-1}, 0)), old_value_of);
  add(stepping("post_decrement", "r--", -1, example({u16}, {0}, 65535)), old_value_of);
  return rows;
}

}  // namespace gauntlet::integer_ops
