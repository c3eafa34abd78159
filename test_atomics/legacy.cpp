// The functions of OpenCL C 1.x, each as atomic_NAME and as the extensions' atom_NAME.
#include "base/template.h"
#include "base/text.h"
#include "test_atomics/rows.h"

namespace gauntlet::atomics {
namespace {

constexpr Effect kIncrement{"(${T})((${U})r + 1)", [](const Operands& in) { return in.r + 1; }};
constexpr Effect kDecrement{"(${T})((${U})r - 1)", [](const Operands& in) { return in.r - 1; }};

struct Legacy {
  std::string_view name;
  std::string_view arguments;
  Effect effect;
  Support support;
  std::string_view rule;
};

constexpr auto kLegacy = std::to_array<Legacy>({
    {"add", "p, a", kAdd, Support::base, "In one step, it stores old + a and returns old."},
    {"sub", "p, a", kSubtract, Support::base, "In one step, it stores old - a and returns old."},
    {"xchg", "p, a", kReplace, Support::base, "In one step, it stores a and returns old."},
    {"inc", "p", kIncrement, Support::base, "In one step, it stores old + 1 and returns old."},
    {"dec", "p", kDecrement, Support::base, "In one step, it stores old - 1 and returns old."},
    {"cmpxchg", "p, b, a", kReplaceIfSame, Support::base, "In one step, it stores a if old equals b, and returns old."},
    {"min", "p, a", kMin, Support::extended, "In one step, it stores the lesser of old and a, and returns old."},
    {"max", "p, a", kMax, Support::extended, "In one step, it stores the greater of old and a, and returns old."},
    {"and", "p, a", kAnd, Support::extended, "In one step, it stores old & a and returns old."},
    {"or", "p, a", kOr, Support::extended, "In one step, it stores old | a and returns old."},
    {"xor", "p, a", kXor, Support::extended, "In one step, it stores old ^ a and returns old."},
});

Row row_of(const Legacy& function, Dialect dialect) {
  using enum Scalar;
  const bool is_core = dialect == Dialect::core;
  Row row{.name = formatted("{}_{}", is_core ? "atomic" : "atom", function.name),
          .rule = {"atomic-legacy", function.rule},
          .dialect = dialect,
          .support = function.support,
          .types = is_core ? std::vector{i32, u32} : std::vector{i32, u32, i64, u64},
          .source = formatted("r = ${{FUNCTION}}({});", function.arguments),
          .effect = function.effect,
          .has_operand = function.arguments != "p"};
  row.types.insert(row.types.end(), row.name == "atomic_xchg" ? 1 : 0, f32);
  return row;
}

// A call fails only when another has succeeded, so the loop needs no progress from any other work-item.
Row as_adding_loop(Row row) {
  row.variant = "add_loop";
  row.source = kernel_template("atomic/calls/cmpxchg_loop.cl");
  row.effect = kAdd;
  row.situations = Situations::short_ones;
  return row;
}

}  // namespace

Rows legacy_rows() {
  Rows all;
  for (const Dialect dialect : {Dialect::core, Dialect::extension}) {
    for (const Legacy& function : kLegacy) {
      all.push_back(row_of(function, dialect));
      if (function.name == "cmpxchg") {
        all.push_back(as_adding_loop(all.back()));
      }
    }
  }
  return all;
}

}  // namespace gauntlet::atomics
