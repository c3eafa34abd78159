// The functions of OpenCL C 2.0, and those of cl_ext_float_atomics.
#include <cmath>

#include "base/template.h"
#include "base/text.h"
#include "kit/numbers.h"
#include "test_atomics/rows.h"

namespace gauntlet::atomics {
namespace {

using Types = std::vector<Scalar>;

const Types kIntegers{Scalar::i32, Scalar::u32, Scalar::i64, Scalar::u64};
const Types kFloats{Scalar::f16, Scalar::f32, Scalar::f64};
const Types kCoreTypes{Scalar::i32, Scalar::u32, Scalar::i64, Scalar::u64, Scalar::f32, Scalar::f64};
const Types kAllTypes{Scalar::i32, Scalar::u32, Scalar::i64, Scalar::u64, Scalar::f16, Scalar::f32, Scalar::f64};

// A double has more than twice the digits of a float, so rounding a sum twice does no harm.
template <double (*Function)(double, double)>
Wide on_reals(const Operands& in) {
  return from_real(Function(real_value(in.r, in.type), real_value(in.a, in.type)), in.type);
}
double sum(double r, double a) { return r + a; }
double difference(double r, double a) { return r - a; }
double lesser(double r, double a) { return a < r || std::isnan(r) ? a : r; }
double greater(double r, double a) { return a > r || std::isnan(r) ? a : r; }

constexpr Effect kFloatAdd{"r + a", on_reals<sum>, Pattern::summable};
constexpr Effect kFloatSubtract{"r - a", on_reals<difference>, Pattern::summable};
constexpr Effect kFloatMin{"a < r || r != r ? a : r", on_reals<lesser>, Pattern::falling};
constexpr Effect kFloatMax{"a > r || r != r ? a : r", on_reals<greater>, Pattern::rising};
constexpr Effect kLoadOrReplace{"b != 0 ? r : a", [](const Operands& in) { return in.b != 0 ? in.r : in.a; },
                                Pattern::choice, Ending::last_wins};
constexpr Effect kSet{"1", [](const Operands& /*in*/) { return Wide{1}; }, Pattern::truths};
constexpr Effect kClear{"0", [](const Operands& /*in*/) { return Wide{0}; }, Pattern::truths};

constexpr const char* kFetch = "r = ${FUNCTION}${EXPLICIT}(p, a${ORDER});";

Row fetch(std::string_view key, Effect effect) {
  return {.name = formatted("atomic_fetch_{}", key),
          .rule = {"atomic_fetch_key",
                   "In one step, it applies its operation to the object and returns the old value. Integers wrap."},
          .types = kIntegers,
          .source = kFetch,
          .effect = effect};
}

Row float_fetch(std::string_view key, Effect effect) {
  const bool is_sum = effect.pattern == Pattern::summable;
  return {.name = formatted("atomic_fetch_{}", key),
          .rule = {"cl_ext_float_atomics",
                   is_sum ? "In one step, it stores the rounded sum or difference and returns the old value."
                          : "In one step, it stores the lesser or greater value and returns the old one. A number wins "
                            "over a quiet NaN."},
          .support = is_sum ? Support::float_add : Support::float_min_max,
          .types = kFloats,
          .source = kFetch,
          .effect = effect};
}

// The one overload whose operand has another type than its object.
Row on_address(Row row) {
  row.variant = "uintptr";
  row.types = {Scalar::u64};
  row.source = "r = ${FUNCTION}${EXPLICIT}(p, (ptrdiff_t)a${ORDER});";
  row.situations = Situations::plain;
  row.object_type = "atomic_uintptr_t";
  row.features = {Feature::wide_addresses};
  return row;
}

// The source spoils `r` if the function's answer does not go with what it leaves in `expected`.
Row compare_exchange(std::string_view strength) {
  return {.name = formatted("atomic_compare_exchange_{}", strength),
          .rule = {"atomic_compare_exchange",
                   "In one step, it stores a and gives true if the object has the bits of b, and otherwise gives false "
                   "and the object's value. A result with every bit inverted stands for a wrong true or false."},
          .types = kCoreTypes,
          .source = std::string(kernel_template(formatted("atomic/calls/compare_exchange_{}.cl", strength))),
          .effect = kReplaceIfSame,
          .expected_space = "private"};
}

Row expecting_in(std::string_view variant, Row row) {
  row.variant = variant;
  row.types = kIntegers;
  row.situations = Situations::plain;
  row.expected_space = variant.substr(variant.find('_') + 1);
  return row;
}

// A call fails when another has succeeded, or now and then if it is weak. No work-item waits for another.
Row adding_loop(Row row, const Types& types, Effect effect) {
  row.variant = "add_loop";
  row.types = types;
  row.source = kernel_template("atomic/calls/compare_exchange_loop.cl");
  row.effect = effect;
  row.situations = Situations::short_ones;
  return row;
}

}  // namespace

Rows c11_rows() {
  Rows all{
      {.name = "atomic_init",
       .rule = {"the-atomic_init-function", "It gives the object its value."},
       .types = kCoreTypes,
       .source = "atomic_init(p, a);",
       .effect = kReplace,
       .access = Access::initialise,
       .situations = Situations::plain},
      {.name = "atomic_store",
       .rule = {"atomic_store", "In one step, it replaces the object's value."},
       .types = kAllTypes,
       .source = "atomic_store${EXPLICIT}(p, a${ORDER});",
       .effect = kReplace,
       .access = Access::store,
       .situations = Situations::short_ones},
      {.name = "atomic_load",
       .rule = {"atomic_load",
                "In one step, it reads the object's value. Where b is 0, the call is an exchange instead."},
       .types = kAllTypes,
       .source = std::string(kernel_template("atomic/calls/load.cl")),
       .effect = kLoadOrReplace,
       .access = Access::load,
       .situations = Situations::short_ones},
      {.name = "atomic_exchange",
       .rule = {"atomic_exchange", "In one step, it replaces the object's value and returns the old one."},
       .types = kAllTypes,
       .source = kFetch,
       .effect = kReplace},
      {.name = "atomic_flag_test_and_set",
       .rule = {"atomic_flag_test_and_set", "In one step, it sets the flag and returns whether it was set."},
       .types = {Scalar::i32},
       .source = "r = atomic_flag_test_and_set${EXPLICIT}(p${ORDER});",
       .effect = kSet,
       .has_operand = false,
       .situations = Situations::short_ones,
       .object_type = "atomic_flag"},
      {.name = "atomic_flag_clear",
       .rule = {"atomic_flag_clear", "In one step, it clears the flag."},
       .types = {Scalar::i32},
       .source = "atomic_flag_clear${EXPLICIT}(p${ORDER});",
       .effect = kClear,
       .access = Access::store,
       .has_operand = false,
       .situations = Situations::short_ones,
       .object_type = "atomic_flag"},
      fetch("add", kAdd),
      fetch("sub", kSubtract),
      fetch("and", kAnd),
      fetch("or", kOr),
      fetch("xor", kXor),
      fetch("min", kMin),
      fetch("max", kMax),
      on_address(fetch("add", kAdd)),
      on_address(fetch("sub", kSubtract)),
      float_fetch("add", kFloatAdd),
      float_fetch("sub", kFloatSubtract),
      float_fetch("min", kFloatMin),
      float_fetch("max", kFloatMax),
  };
  for (const Row& row : {compare_exchange("strong"), compare_exchange("weak")}) {
    all.insert(all.end(), {row, expecting_in("expected_global", row), expecting_in("expected_local", row),
                           adding_loop(row, kIntegers, kAdd), adding_loop(row, {Scalar::f32, Scalar::f64}, kFloatAdd)});
  }
  return all;
}

}  // namespace gauntlet::atomics
