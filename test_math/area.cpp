#include "test_math/area.h"

#include <cmath>

#include "base/text.h"
#include "families/expr/family.h"

namespace gauntlet::math {
namespace {

using enum Scalar;
using Reals = RealFunction::Operands;

Operation convert_float(const RoundingMode& mode) {
  return {
      .name = "convert_float",
      .variant = std::string(mode.name),
      .since = {0, 4},
      .rule = {"explicit-conversions", "A conversion is correctly rounded, in the named mode or else to nearest even."},
      .source = formatted("convert_${{R}}{}(a)", mode.suffix()),
      .types = {i32, u32},
      .signature = {with_element(f32), {same}},
      .real = {.exact = [](const Reals& x) { return x.a; }, .rounding = mode.rounding}};
}

}  // namespace

Operations rows() {
  Operations all{
      {.name = "add",
       .since = {0, 4},
       .rule = {"relative-error-as-ulps", "a + b is correctly rounded."},
       .source = "a + b",
       .types = {f32},
       .signature = {same, {same, same}},
       .forms = kEitherScalar,
       .real = {.exact = [](const Reals& x) { return exact_sum(x.a, x.b); }},
       // With the sign bit of b flipped, the sum cancels.
       .critical_a = [](const Lane& x) { return x.b ^ lowest(x.type.element); }},
      {.name = "sqrt",
       .since = {0, 4},
       .rule = {"relative-error-as-ulps",
                "sqrt is within 3 ulp, or 4 in the embedded profile. It keeps a zero and infinity, and gives NaN below "
                "zero."},
       .source = "sqrt(a)",
       .types = {f32},
       .signature = {same, {same}},
       // IEEE 754 has the host round this correctly, and a double has more than twice the digits of a float.
       .real = {.exact = [](const Reals& x) { return std::sqrt(x.a); }, .ulps = 3, .embedded_ulps = 4}},
  };
  std::ranges::transform(kRoundingModes, std::back_inserter(all), convert_float);
  return all;
}

void add_area(Catalogue& catalogue) { catalogue.add(expression_family(rows())); }

}  // namespace gauntlet::math
