#include "test_math/area.h"

#include <set>

#include "families/expr/family.h"
#include "families/expr/real_results.h"
#include "kit/numbers.h"
#include "test_math/rows.h"

namespace gauntlet::math {
namespace {

constexpr size_t kUsualThinning = 4;

// A row names only what differs from this.
void complete(Operation& row) {
  if (row.since == kFirstRows) {
    return;
  }
  row.since = std::max(row.since, Release{0, 5});
  row.types = row.types == kIntegers ? kFloats : row.types;
  row.thinning = std::max(row.thinning, kUsualThinning);
  if (row.real.is_defined) {
    row.domain = [holds = row.real.is_defined](const Lane& x) {
      const auto value = [&](Wide operand) { return real_value(operand, x.type.element); };
      return holds(value(x.a), value(x.b), value(x.c)) ? Domain::defined : Domain::undefined;
    };
  }
}

}  // namespace

std::function<Wide(const Lane&)> around(double (*place)(double b, double c)) {
  return [=](const Lane& x) {
    const double value = place(real_value(x.b, x.type.element), real_value(x.c, x.type.element));
    return from_real(std::isnan(value) ? 1 : value, x.type.element);
  };
}

Relaxed between(double low, double high, Bound bound) {
  return [=](double a, double /*b*/) { return low <= a && a <= high ? std::optional(bound) : std::nullopt; };
}

Relaxed sizes_between(double low, double high, Bound bound) {
  return [=](double a, double b) {
    const auto fits = [=](double value) { return low <= abs(value) && abs(value) <= high; };
    return fits(a) && (b == 0 || fits(b)) ? std::optional(bound) : std::nullopt;
  };
}

Operations rows() {
  Operations all = concatenated({operator_rows, relational_rows, conversion_rows, library_rows, rounding_rows,
                                 second_output_rows, common_rows, geometric_rows, idiom_rows, constant_rows});
  std::ranges::for_each(all, complete);
  return all;
}

Operations exact_rows() {
  static const std::set<std::string_view> tests{
      "add",          "sub",           "mul",           "neg",     "lt",        "ge",       "eq",
      "ternary",      "fabs",          "fmin",          "fmax",    "copysign",  "floor",    "ceil",
      "rint",         "trunc",         "fma",           "as_uint", "as_ushort", "as_ulong", "convert_int",
      "convert_half", "convert_float", "convert_double"};
  Operations exact;
  for (const Operation& row : rows()) {
    if (tests.contains(row.name) && row.variant.empty()) {
      exact.push_back(where_exact(row));
    }
  }
  return exact;
}

void add_area(Catalogue& catalogue) {
  catalogue.add([] { return expression_family(rows()); });
}

}  // namespace gauntlet::math
