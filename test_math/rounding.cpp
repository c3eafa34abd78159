#include "base/text.h"
#include "test_math/rows.h"

// The math functions whose results are exact or correctly rounded.
namespace gauntlet::math {
namespace {

constexpr Rule kExactRule{"table-builtin-math",
                          "The result is the function's exact one, correctly rounded, and a zero has its sign."};

constexpr const char* kRoundedTwice =
    "a half was rounded twice, through float; the table has fma correctly rounded, but a note allows float arithmetic";
constexpr const char* kRoughMad = "mad is neither fused nor a product and a sum; any value is allowed here";

Operation exact_function(const char* name, Signature signature, const Formula& exact) {
  const size_t arity = signature.operands.size();
  return {.name = name,
          .rule = kExactRule,
          .source = formatted("{}({})", name, std::string_view("a, b, c").substr(0, 3 * arity - 2)),
          .signature = std::move(signature),
          .real = {exact}};
}

Operation rounding_function(const char* name, const Formula& exact) {
  return exact_function(name, {same, {same}, {Values::rounded}}, exact);
}

// Of two zeros, either will do.
template <typename Operands>
auto extreme(const Operands& x, bool takes_b) {
  return isnan(x.a) ? x.b : isnan(x.b) ? x.a : x.a == x.b && x.a == 0.0 ? x.either(x.a, x.b) : takes_b ? x.b : x.a;
}

Operation with_scalar_form(Operation row) {
  row.forms = {kSameWidth, kVectorScalar};
  return row;
}

Operation of_magnitudes(const char* name, const Formula& exact) {
  Operation row = exact_function(name, kTwo, exact);
  row.needs.language = 110;
  row.critical_a = around([](double b, double) { return -b; });
  return row;
}

Operation of_remainder(const char* name, const Formula& exact) {
  Operation row = exact_function(name, kTwo, exact);
  row.weight = kHeavy;
  row.critical_a = around([](double b, double) { return b * (signbit(b) ? 2.5 : 7); });
  return row;
}

Operation of_product(const char* name, const Formula& exact) {
  Operation row = exact_function(name, kThree, exact);
  row.critical_a = around([](double b, double c) { return -c / b; });
  return row;
}

double next_toward(double from, double toward, Scalar scalar) {
  if (isnan(from) || isnan(toward) || from == toward) {
    return isnan(from) ? from : toward;
  }
  return from == 0 ? copysign(floating_value(1, scalar), toward)
                   : floating_value(floating_bits(from, scalar) + ((from < toward) == (from > 0) ? 1 : -1), scalar);
}

constexpr auto kNextAfter = []<typename Operands>(const Operands& x) {
  using Number = std::remove_const_t<decltype(x.a)>;
  const Number next = next_toward(static_cast<double>(x.a), static_cast<double>(x.b), x.element);
  if constexpr (std::same_as<Number, Real>) {
    if (x.rules.may_flush && x.a == 0.0 && next != 0.0 && !isnan(next)) {
      return x.either(next, copysign(Real(smallest_normal(x.element)), next));
    }
  }
  return next;
};

constexpr auto kExponentAsInt = []<typename Operands>(const Operands& x) {
  using Number = std::remove_const_t<decltype(x.a)>;
  return isnan(x.a)   ? x.either(INT32_MAX, INT32_MIN)
         : x.a == 0.0 ? x.either(INT32_MIN, -INT32_MAX)
                      : Number(isinf(x.a) ? INT32_MAX : ilogb(x.a));
};

constexpr auto kExponent = []<typename Operands>(const Operands& x) {
  using Number = std::remove_const_t<decltype(x.a)>;
  return !isfinite(x.a) ? abs(x.a) : x.a == 0.0 ? Number(-INFINITY) : Number(ilogb(x.a));
};

Real fused(const Reals& x) {
  const Real exact = fma(x.a, x.b, x.c);
  return x.element == f16 && x.chooses_doubtfully(kRoundedTwice) ? x.rounded(exact, f32) : exact;
}

Real roughly_fused(const Reals& x) {
  const Real exact = x.chooses() ? x.rounded(x.a * x.b) + x.c : fma(x.a, x.b, x.c);
  if (x.element == f16 && x.chooses()) {
    return x.rounded(exact, f32);
  }
  return (x.element != f32 || x.rules.is_embedded) && x.chooses_doubtfully(kRoughMad) ? x.unbounded(exact) : exact;
}

// Whether a denormal is a zero could be decided twice, so those are left open.
Operation exponent_macros() {
  return {.name = "ilogb",
          .variant = "macros",
          .rule = {"floating-point-macros-and-pragmas", "ilogb gives FP_ILOGB0 for a zero, and FP_ILOGBNAN for a NaN."},
          .source = "a == 0 ? ilogb(a) == FP_ILOGB0 : isnan(a) && ilogb(a) == FP_ILOGBNAN",
          .widths = {1},
          .signature = {exactly({i32}), {same}},
          .is_constant = true,
          .real = {.exact = [](const Reals& x) {
            const bool is_vague = x.rules.may_flush && is_denormal(floating_value(x.lane.a, x.element), x.element);
            return is_vague ? x.open() : x.truth(x.a == 0.0 || isnan(x.a));
          }}};
}

}  // namespace

Operations rounding_rows() {
  using enum Rounding;
  return {
      rounding_function("ceil", [](const auto& x) { return whole_number(x.a, up); }),
      rounding_function("floor", [](const auto& x) { return whole_number(x.a, down); }),
      rounding_function("trunc", [](const auto& x) { return whole_number(x.a, toward_zero); }),
      rounding_function("rint", [](const auto& x) { return whole_number(x.a, nearest_even); }),
      rounding_function("round", kOfOne<mpfr_rint_round, estimate::round>),
      exact_function("fabs", kOne, [](const auto& x) { return abs(x.a); }),
      exact_function("copysign", kTwo,
                     [](const auto& x) { return isnan(x.b) ? x.either(abs(x.a), -abs(x.a)) : copysign(x.a, x.b); }),
      exact_function("fdim", kTwo, kOfTwo<mpfr_dim, estimate::fdim>),
      with_scalar_form(exact_function("fmax", kTwo, [](const auto& x) { return extreme(x, x.a < x.b); })),
      with_scalar_form(exact_function("fmin", kTwo, [](const auto& x) { return extreme(x, x.b < x.a); })),
      of_magnitudes("maxmag",
                    [](const auto& x) { return extreme(x, abs(x.a) == abs(x.b) ? x.a < x.b : abs(x.a) < abs(x.b)); }),
      of_magnitudes("minmag",
                    [](const auto& x) { return extreme(x, abs(x.a) == abs(x.b) ? x.b < x.a : abs(x.b) < abs(x.a)); }),
      of_remainder("fmod", kOfTwo<mpfr_fmod, estimate::fmod>),
      of_remainder("remainder", kOfTwo<mpfr_remainder, estimate::remainder>),
      of_product("fma", fused),
      of_product("mad", roughly_fused),
      exact_function("nextafter", kTwo, kNextAfter),
      exact_function("logb", kOne, kExponent),
      exact_function("ilogb", {with_element(i32), {same}}, kExponentAsInt),
      exponent_macros(),
      with_scalar_form(exact_function("ldexp", {same, {same, with_element(i32)}, {Values::any, Values::power}},
                                      [](const Reals& x) { return ldexp(x.a, whole(x.lane.b)); })),
      exact_function("nan", {same, {unsigned_twin}}, [](const Reals&) { return Real(NAN); }),
  };
}

}  // namespace gauntlet::math
