#include "base/text.h"
#include "test_math/rows.h"

// The math functions that have a bound in ulps, and their half_ and native_ forms.
namespace gauntlet::math {
namespace {

namespace quick = estimate;
using enum Values;

constexpr Rule kNativeRule{"table-builtin-half-native-math",
                           "A native_ function has no bound. It has to build, and to give a result."};

// What the specification asks of a function that is not derived from others. The limits beside it are those within
// which the derivation that it allows is as good.
constexpr Bound kLoose{8192};
constexpr Bound kTrigonometric{.absolute = 0x1p-11};
// Sine over cosine, where neither is small.
constexpr Bound kTangent{4 * 8192};

bool at_zero(double a, double /*b*/, double /*c*/) { return a == 0; }
bool at_infinity(double a, double /*b*/, double /*c*/) { return isinf(a); }

std::optional<Bound> relaxed_exponential(double a, double /*b*/) { return Bound{3 + std::floor(abs(2 * a))}; }
std::optional<Bound> relaxed_logarithm(double a, double /*b*/) {
  return a >= 0.5 && a <= 2 ? Bound{.absolute = 0x1p-21} : Bound{3};
}
std::optional<Bound> relaxed_power(double a, double b) {
  return a >= 1.0 / 16 && a <= 16 && abs(b) <= 16 && b != 0 ? std::optional(kLoose) : std::nullopt;
}

Operation function_of_one(const char* name, Values values, RealFunction function) {
  return {.name = name,
          .rule = kFunctionRule,
          .source = formatted("{}(a)", name),
          .signature = {same, {same}, {values}},
          .weight = kHeavy,
          .real = std::move(function)};
}

Operation function_of_two(const char* name, RealFunction function,
                          std::function<Wide(const Lane&)> critical_a = Operation().critical_a) {
  return {.name = name,
          .rule = kFunctionRule,
          .source = formatted("{}(a, b)", name),
          .signature = kTwo,
          .weight = kHeavy,
          .real = std::move(function),
          .critical_a = std::move(critical_a)};
}

// The base whose power is the largest number, or 1.
Wide base_of_overflow(const Real& exponent, Scalar scalar) {
  const Real base = Real::of(mpfr_exp2, Real(highest_exponent(scalar) + 1) / exponent);
  return wrapped((isnan(base) ? Real(1) : base).bits(scalar), scalar);
}
Wide base_for_floating(const Lane& x) { return base_of_overflow({x.b, x.type.element}, x.type.element); }

Operation function_with_int(const char* name, RealFunction function) {
  Operation row = function_of_two(name, std::move(function), [](const Lane& x) {
    return base_of_overflow({x.b, i32}, x.type.element);
  });
  row.signature = {same, {same, with_element(i32)}, {near_one, power}};
  return row;
}

// The bounds are for float, half, and then the same two in the embedded profile and for double if they differ.
Operations trigonometric_rows() {
  constexpr double kPi = std::numbers::pi;
  return {
      function_of_one("sin", angle, {kOfOne<mpfr_sin, quick::sin>, {4, 2}, {}, between(-kPi, kPi, kTrigonometric)}),
      function_of_one("cos", angle,
                      {kOfOne<mpfr_cos, quick::cos>, {4, 2}, at_zero, between(-kPi, kPi, kTrigonometric)}),
      function_of_one("tan", angle, {kOfOne<mpfr_tan, quick::tan>, {5, 2.5, 3}, {}, sizes_between(0.55, 1, kTangent)}),
      function_of_one("sinpi", rounded, {kOfOne<mpfr_sinpi, quick::sinpi>, {4, 2}, {}, between(-1, 1, kTrigonometric)}),
      function_of_one("cospi", rounded,
                      {kOfOne<mpfr_cospi, quick::cospi>, {4, 2}, at_zero, between(-1, 1, kTrigonometric)}),
      function_of_one("tanpi", rounded,
                      {kOfOne<mpfr_tanpi, quick::tanpi>, {6, 2, 3}, {}, sizes_between(0.18, 0.31, kTangent)}),
      function_of_one("asin", near_one, {kOfOne<mpfr_asin, quick::asin>, {4, 2, 3}, {}, between(-1, 1, {4096})}),
      function_of_one("acos", near_one, {kOfOne<mpfr_acos, quick::acos>, {4, 2, 3}, {}, between(-1, 1, {4096})}),
      function_of_one("atan", near_one,
                      {kOfOne<mpfr_atan, quick::atan>, {5, 2, 3}, {}, between(-INFINITY, INFINITY, {4096})}),
      function_of_one("asinpi", near_one,
                      {kOfOne<mpfr_asinpi, quick::in_half_turns<quick::asin>>, {5, 2, 3}, {}, between(-1, 1, kLoose)}),
      function_of_one("acospi", near_one,
                      {kOfOne<mpfr_acospi, quick::in_half_turns<quick::acos>>, {5, 2, 3}, {}, between(-1, 1, kLoose)}),
      function_of_one("atanpi", near_one,
                      {kOfOne<mpfr_atanpi, quick::in_half_turns<quick::atan>>,
                       {5, 2, 3},
                       at_infinity,
                       between(-INFINITY, INFINITY, kLoose)}),
      function_of_two("atan2",
                      {kOfTwo<mpfr_atan2, quick::atan2>, {6, 2, 3}, {}, sizes_between(0x1p-62, 0x1p62, kLoose)}),
      function_of_two("atan2pi", {kOfTwo<mpfr_atan2pi, quick::atan2pi>,
                                  {6, 2, 3},
                                  [](double a, double b, double) { return a == 0 || b == 0 || isinf(a) || isinf(b); },
                                  sizes_between(0x1p-62, 0x1p62, kLoose)}),
  };
}

Operations exponential_rows() {
  constexpr Ulps kExponential{3, 2, 3, 4};
  constexpr Ulps kPower{16, 4, 5};
  return {
      function_of_one("exp", exponent,
                      {kOfOne<mpfr_exp, quick::clamped<quick::exp>>, kExponential, at_zero, relaxed_exponential}),
      function_of_one("exp2", exponent,
                      {kOfOne<mpfr_exp2, quick::clamped<quick::exp2>>, kExponential, at_zero, relaxed_exponential}),
      function_of_one("exp10", exponent,
                      {kOfOne<mpfr_exp10, quick::clamped<quick::exp10>>, kExponential, {}, between(-30, 30, kLoose)}),
      function_of_one("expm1", exponent,
                      {kOfOne<mpfr_expm1, quick::clamped<quick::expm1>>, kExponential, at_infinity,
                       sizes_between(0.5, 80, kLoose)}),
      function_of_one("log", near_one, {kOfOne<mpfr_log, quick::log>, kExponential, {}, relaxed_logarithm}),
      function_of_one("log2", near_one, {kOfOne<mpfr_log2, quick::log2>, kExponential, {}, relaxed_logarithm}),
      function_of_one("log10", near_one, {kOfOne<mpfr_log10, quick::log10>, kExponential, {}, relaxed_logarithm}),
      function_of_one("log1p", near_one,
                      {kOfOne<mpfr_log1p, quick::log1p>, {2, 2, 3, 4}, {}, between(0.5, 0x1p60, kLoose)}),
      function_of_one("sinh", exponent,
                      {kOfOne<mpfr_sinh, quick::clamped<quick::sinh>>, {4, 2, 3}, {}, sizes_between(0.5, 80, kLoose)}),
      function_of_one("cosh", exponent,
                      {kOfOne<mpfr_cosh, quick::clamped<quick::cosh>>, {4, 2, 3}, at_zero, between(-80, 80, kLoose)}),
      function_of_one(
          "tanh", exponent,
          {kOfOne<mpfr_tanh, quick::clamped<quick::tanh>>, {5, 2, 3}, at_infinity, sizes_between(0.5, 40, kLoose)}),
      function_of_one("asinh", near_one, {kOfOne<mpfr_asinh, quick::asinh>, {4, 2, 3}, {}, between(1, 0x1p60, kLoose)}),
      function_of_one("acosh", near_one, {kOfOne<mpfr_acosh, quick::acosh>, {4, 2, 3}, {}, between(2, 0x1p60, kLoose)}),
      function_of_one("atanh", near_one,
                      {kOfOne<mpfr_atanh, quick::atanh>, {5, 2, 3}, {}, sizes_between(0.25, 0.9, kLoose)}),
      function_of_two(
          "pow",
          {kOfTwo<mpfr_pow, quick::pow>, kPower,
           [](double a, double b, double) { return b == 0 || a == 1 || (a == -1 && isinf(b)); }, relaxed_power},
          base_for_floating),
      function_of_two("powr",
                      {kOfTwo<powr_of_opencl, quick::powr>, kPower,
                       [](double a, double b, double) { return b == 0 || a == 1; }, relaxed_power},
                      base_for_floating),
      function_with_int("pown", {[](const Reals& x) { return Real::of(mpfr_pow_si, x.a, whole(x.lane.b)); }, kPower,
                                 [](double, double b, double) { return b == 0; }, relaxed_power}),
      function_with_int(
          "rootn",
          {[](const Reals& x) { return Real::of(mpfr_rootn_si, x.a, whole(x.lane.b)); }, kPower, {}, relaxed_power}),
  };
}

// Neither C99 nor the list of edge cases says which infinity comes of -0.
constexpr auto kInverseRoot = [](const auto& x) {
  return x.a == 0.0 ? x.either(1.0 / x.a, INFINITY) : 1.0 / sqrt(x.a);
};

Operations other_function_rows() {
  Operation root = function_of_one(
      "sqrt", any,
      {.exact = [](const auto& x) { return sqrt(x.a); }, .ulps = {3, 1.5, 1.5, 4, 0}, .is_division = true});
  root.weight = 1;
  root.types = {f16, f64};
  Operation first_root = root;
  first_root.since = kFirstRows;
  first_root.types = {f32};
  first_root.signature.values = {real};
  return {
      first_root,
      root,
      function_of_one("rsqrt", any, {kInverseRoot, {2, 1, 1, 4}}),
      function_of_one("cbrt", any,
                      {kOfOne<mpfr_cbrt, quick::cbrt>, {2, 2, 2, 4}, {}, sizes_between(0x1p-30, 0x1p30, kLoose)}),
      function_of_two(
          "hypot",
          {kOfTwo<mpfr_hypot, quick::hypot>, {4, 2, 3}, [](double a, double b, double) { return a == 0 || b == 0; }}),
      function_of_one("erf", exponent, {kOfOne<mpfr_erf, quick::erf>, {16, 4}, at_infinity}),
      function_of_one("erfc", exponent, {kOfOne<mpfr_erfc, quick::erfc>, {16, 4}, at_infinity}),
      function_of_one("tgamma", rounded, {kOfOne<mpfr_gamma, quick::tgamma>, {16, 4}}),
      function_of_one("lgamma", rounded,
                      {[](const Reals& x) {
                         int sign = 0;
                         return Real::of(mpfr_lgamma, &sign, x.a);
                       },
                       {kUnbounded, kUnbounded}}),
  };
}

// The forms have the rules of their function, but for its bound.
Operation half_form(Operation row) {
  constexpr double kLargestAngle = 0x1p16;
  row.since = {};
  row.name = "half_" + row.name;
  row.source = formatted("{}({})", row.name, row.signature.operands.size() == 1 ? "a" : "a, b");
  row.types = {f32};
  row.real.ulps = {8192};
  row.real.is_division = false;
  row.real.always_flushes = true;
  if (const Relaxed of_function = row.real.relaxed) {  // The table has no row for them, so they take its ranges.
    row.real.relaxed = [of_function](double a, double b) {
      const std::optional<Bound> bound = of_function(a, b);
      return bound ? std::optional(Bound{bound->ulps + kLoose.ulps, bound->absolute}) : bound;
    };
  }
  std::ranges::replace(row.signature.values, real, any);
  if (std::ranges::count(row.signature.values, angle) != 0) {
    row.real.is_defined = [](double a, double, double) { return !(abs(a) > kLargestAngle); };
  }
  return row;
}

Operation native_form(Operation row) {
  row.name.replace(0, std::size("half") - 1, "native");
  row.rule = kNativeRule;
  row.source = row.name + (row.signature.operands.size() == 1 ? "(a)" : "(a, b)");
  row.signature.values = {tame, tame};
  row.is_minor = true;
  row.real = {.exact = [exact = row.real.exact](const Reals& x) { return x.unbounded(exact(x)); },
              .ulps = {kUnbounded}};
  return row;
}

}  // namespace

Operations library_rows() {
  constexpr auto kWithForms = std::to_array<std::string_view>(
      {"cos", "exp", "exp2", "exp10", "log", "log2", "log10", "powr", "rsqrt", "sin", "sqrt", "tan"});
  Operations rows = concatenated({trigonometric_rows, exponential_rows, other_function_rows});
  Operations originals{
      function_of_two("divide", {.exact = [](const Reals& x) { return x.a / x.b; }, .relaxed = relaxed_quotient()}),
      function_of_one("recip", any,
                      {.exact = [](const auto& x) { return 1.0 / x.a; }, .relaxed = relaxed_reciprocal()})};
  for (Operation& quotient : originals) {
    quotient.real.takes_turns_relaxed = true;  // More cases would change the kernels of a release.
  }
  for (const std::string_view name : kWithForms) {
    originals.push_back(*std::ranges::find(rows, name, &Operation::name));
  }
  for (const Operation& original : originals) {
    rows.insert(rows.end(), {half_form(original), native_form(half_form(original))});
  }
  return rows;
}

}  // namespace gauntlet::math
