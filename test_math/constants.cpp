#include "base/text.h"
#include "test_math/rows.h"

// The constants and macros of the floating types.
namespace gauntlet::math {
namespace {

constexpr Rule kConstantRule{"floating-point-macros-and-pragmas",
                             "The constant has its type, and is accurate within that type's precision."};
constexpr Rule kLimitRule{"floating-point-macros-and-pragmas",
                          "The macro has the value that is listed, and an integer one can be used in #if."};

struct MacroNames {
  Scalar scalar;
  const char* prefix;
  const char* suffix;
  int decimal_digits;
  int highest_decimal_exponent;
  int lowest_decimal_exponent;
};
constexpr auto kMacroNames = std::to_array<MacroNames>(
    {{f16, "HALF", "_H", 3, 4, -4}, {f32, "FLT", "_F", 6, 38, -37}, {f64, "DBL", "", 15, 308, -307}});

Operation floating_macro(const char* test, const std::string& macro, Scalar scalar, const Real& value,
                         double ulps = 0) {
  return {.name = test,
          .variant = macro,
          .rule = ulps == 0 ? kLimitRule : kConstantRule,
          .source = formatted("sizeof({0}) == sizeof(a) ? {0} : (${{T}})0", macro),
          .types = {scalar},
          .widths = {1},
          .signature = {same, {same}, {Values::tame}},
          .needs = {.language = 110},
          .is_constant = true,
          .real = {.exact = [=](const Reals&) { return value; }, .ulps = {ulps, ulps}}};
}

Operation integer_macro(const std::string& macro, Scalar scalar, int value) {
  Operation row = floating_macro("float_limit", macro, scalar, value);
  row.setup = formatted("int r = 0;\n#if {0} == {1}\n    r = {0};\n#endif", macro, value);
  row.source = "r";
  row.signature.result = exactly({i32});
  return row;
}

}  // namespace

Operations constant_rows() {
  const Real e = Real::of(mpfr_exp, Real(1));
  const Real ln2 = Real::of(mpfr_log, Real(2));
  const Real ln10 = Real::of(mpfr_log, Real(10));
  const std::vector<std::pair<const char*, Real>> constants{{"M_E", e},
                                                            {"M_LOG2E", 1.0 / ln2},
                                                            {"M_LOG10E", 1.0 / ln10},
                                                            {"M_LN2", ln2},
                                                            {"M_LN10", ln10},
                                                            {"M_PI", pi()},
                                                            {"M_PI_2", pi() / 2.0},
                                                            {"M_PI_4", pi() / 4.0},
                                                            {"M_1_PI", 1.0 / pi()},
                                                            {"M_2_PI", 2.0 / pi()},
                                                            {"M_2_SQRTPI", 2.0 / sqrt(pi())},
                                                            {"M_SQRT2", sqrt(Real(2))},
                                                            {"M_SQRT1_2", sqrt(Real(0.5))}};
  Operations rows{floating_macro("float_limit", "MAXFLOAT", f32, largest_finite(f32)),
                  floating_macro("float_limit", "HUGE_VALF", f32, INFINITY),
                  floating_macro("float_limit", "INFINITY", f32, INFINITY),
                  floating_macro("float_limit", "NAN", f32, NAN),
                  floating_macro("float_limit", "HUGE_VAL", f64, INFINITY),
                  integer_macro("FLT_RADIX", f32, 2),
                  integer_macro("HALF_RADIX", f16, 2)};
  for (const MacroNames& names : kMacroNames) {
    const Scalar scalar = names.scalar;
    const auto named = [&](const char* name) { return formatted("{}_{}", names.prefix, name); };
    for (const auto& [name, value] : constants) {
      rows.push_back(floating_macro("math_constant", std::string(name) + names.suffix, scalar, value, 1));
    }
    rows.insert(rows.end(), {floating_macro("float_limit", named("MAX"), scalar, largest_finite(scalar)),
                             floating_macro("float_limit", named("MIN"), scalar, smallest_normal(scalar)),
                             floating_macro("float_limit", named("EPSILON"), scalar, unit_in_last_place(1, scalar)),
                             integer_macro(named("DIG"), scalar, names.decimal_digits),
                             integer_macro(named("MANT_DIG"), scalar, info(scalar).fraction_bits + 1),
                             integer_macro(named("MAX_10_EXP"), scalar, names.highest_decimal_exponent),
                             integer_macro(named("MIN_10_EXP"), scalar, names.lowest_decimal_exponent),
                             integer_macro(named("MAX_EXP"), scalar, highest_exponent(scalar) + 1),
                             integer_macro(named("MIN_EXP"), scalar, lowest_exponent(scalar) + 1)});
  }
  return rows;
}

}  // namespace gauntlet::math
