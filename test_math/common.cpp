#include "test_math/rows.h"

// The common functions.
namespace gauntlet::math {
namespace {

constexpr Rule kOrderRule{"common-functions",
                          "The result is exactly one of the operands, or the constant that is named."};
constexpr Rule kAngleRule{"common-functions", "degrees and radians are within 2 ulp."};
constexpr Rule kBlendRule{"common-functions",
                          "For floats, mix is within 1e-3 and smoothstep within 1e-5 of its formula."};

constexpr const char* kRoughBlend = "the result is far from the formula's; its accuracy is implementation-defined here";
// Past this, no float can be within the tolerance of mix for sure.
constexpr double kLargestBlended = 256;

bool are_finite(double a, double b, double /*c*/) { return isfinite(a) && isfinite(b); }

// Of two zeros, either will do.
Real chosen(const Reals& x, const Real& first, const Real& second, bool takes_second) {
  return first == 0.0 && second == 0.0 ? x.either(first, second) : takes_second ? second : first;
}

Real clamped(const Reals& x) {
  const Real raised = chosen(x, x.a, x.b, isnan(x.a) || x.a < x.b);
  return chosen(x, raised, x.c, isnan(raised) || x.c < raised);
}

// Without a tolerance of the specification's, a few roundings of the largest value that is met will pass.
Real blended(const Reals& x, const Real& exact, double tolerance, const Real& largest) {
  if (x.element == f32 && !x.rules.is_embedded) {
    return x.within(tolerance, exact);
  }
  return x.chooses_doubtfully(kRoughBlend) ? x.unbounded(exact) : x.within(16 * ulp_of(largest, x.element), exact);
}

Real mixed(const Reals& x) {
  const Real exact = x.a + (x.b - x.a) * x.c;
  return abs(x.a) > kLargestBlended || abs(x.b) > kLargestBlended ? x.open(exact)
                                                                  : blended(x, exact, 1e-3, abs(x.a) + abs(x.b));
}

Real smooth_step(const Reals& x) {
  const Real width = x.b - x.a;
  const Real part = std::clamp<Real>((x.c - x.a) / width, 0.0, 1.0);
  const Real exact = part * part * (3.0 - 2.0 * part);
  const bool may_underflow = !(width > ldexp(Real(smallest_normal(x.element)), x.element == f16 ? 6 : 24));
  return may_underflow ? x.open() : blended(x, exact, 1e-5, 1.0);
}

template <bool kToDegrees>
constexpr auto kAngle = []<typename Operands>(const Operands& x) {
  if constexpr (std::same_as<Operands, Reals>) {
    return kToDegrees ? x.a * 180.0 / pi() : x.a * pi() / 180.0;
  } else {
    return x.a * (kToDegrees ? 180 / std::numbers::pi : std::numbers::pi / 180);
  }
};

}  // namespace

Operations common_rows() {
  using enum Values;
  return {
      {.name = "max",
       .rule = kOrderRule,
       .source = "max(a, b)",
       .signature = kTwo,
       .forms = {kSameWidth, kVectorScalar},
       .real = {.exact = [](const Reals& x) { return chosen(x, x.a, x.b, x.a < x.b); }, .is_defined = are_finite}},
      {.name = "min",
       .rule = kOrderRule,
       .source = "min(a, b)",
       .signature = kTwo,
       .forms = {kSameWidth, kVectorScalar},
       .real = {.exact = [](const Reals& x) { return chosen(x, x.a, x.b, x.b < x.a); }, .is_defined = are_finite}},
      {.name = "clamp",
       .rule = kOrderRule,
       .source = "clamp(a, b, c)",
       .signature = kThree,
       .forms = {kSameWidth, {"scalar_bounds", kB | kC}},
       .real = {.exact = clamped, .is_defined = [](double, double b, double c) { return b <= c; }}},
      {.name = "step",
       .rule = kOrderRule,
       .source = "step(a, b)",
       .signature = kTwo,
       .forms = {kSameWidth, kScalarVector},
       .real = {.exact = [](const auto& x) { return x.b < x.a ? 0.0 : 1.0; }}},
      {.name = "sign",
       .rule = {"common-functions", "sign is 1 or -1. It keeps a zero with its sign, and gives 0 for a NaN."},
       .source = "sign(a)",
       .signature = kOne,
       .real = {.exact =
                    []<typename Operands>(const Operands& x) {
                      using Number = std::remove_const_t<decltype(x.a)>;
                      return isnan(x.a) ? x.either(0.0, -0.0) : x.a == 0.0 ? x.a : copysign(Number(1), x.a);
                    }}},
      {.name = "degrees",
       .rule = kAngleRule,
       .source = "degrees(a)",
       .signature = kOne,
       .real = {.exact = kAngle<true>, .ulps = {2, 2}, .has_unsigned_zero = true}},
      {.name = "radians",
       .rule = kAngleRule,
       .source = "radians(a)",
       .signature = kOne,
       .real = {.exact = kAngle<false>, .ulps = {2, 2}, .has_unsigned_zero = true}},
      {.name = "mix",
       .rule = kBlendRule,
       .source = "mix(a, b, c)",
       .signature = {same, {same, same, same}, {tame, tame, fraction}},
       .forms = {kSameWidth, {"vector_scalar", kC}},
       .real = {.exact = mixed, .is_defined = [](double, double, double c) { return c >= 0 && c <= 1; }}},
      {.name = "smoothstep",
       .rule = kBlendRule,
       .source = "smoothstep(a, b, c)",
       .signature = {same, {same, same, same}, {tame, tame, tame}},
       .forms = {kSameWidth, {"scalar_vector", kA | kB}},
       .real = {.exact = smooth_step, .is_defined = [](double a, double b, double c) { return a < b && !isnan(c); }}},
  };
}

}  // namespace gauntlet::math
