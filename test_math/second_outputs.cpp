#include "base/text.h"
#include "test_math/rows.h"

// The math functions that give a second result through a pointer.
namespace gauntlet::math {
namespace {

struct TwoResults {
  const char* name;
  Signature signature;  // With the second result's type.
  RealFunction returned;
  RealFunction second;
  const char* shown = "$";  // What is checked of the second result, which stands in the place of $.
  uint32_t weight = 1;
};

constexpr auto kFraction = []<typename Operands>(const Operands& x) {
  using Number = std::remove_const_t<decltype(x.a)>;
  const Number below_one = 1 - 1 / static_cast<double>(int64_t{2} << info(x.element).fraction_bits);
  const Number rest = x.a - whole_number(x.a, Rounding::down);
  return isinf(x.a) || x.a == 0.0 ? copysign(Number(0), x.a) : rest > below_one ? below_one : rest;
};

constexpr auto kSignedFraction = []<typename Operands>(const Operands& x) {
  using Number = std::remove_const_t<decltype(x.a)>;
  return copysign(isinf(x.a) ? Number(0) : x.a - whole_number(x.a, Rounding::toward_zero), x.a);
};

constexpr auto kBinaryExponent = []<typename Operands>(const Operands& x) {
  using Number = std::remove_const_t<decltype(x.a)>;
  return Number(isfinite(x.a) && x.a != 0.0 ? ilogb(x.a) + 1 : 0);
};

constexpr auto kSignificand = [](const auto& x) {
  return isfinite(x.a) && x.a != 0.0 ? ldexp(x.a, -ilogb(x.a) - 1) : x.a;
};

Real low_bits_of_quotient(const Reals& x) {
  long quotient = 0;
  return isnan(Real::of(mpfr_remquo, &quotient, x.a, x.b)) ? 0 : static_cast<double>(quotient % 128);
}

// Nothing is said of the sign for an infinity or NaN.
Real sign_of_gamma(const Reals& x) {
  int sign = 0;
  Real::of(mpfr_lgamma, &sign, x.a);
  return !isfinite(x.a) ? x.open() : x.a <= 0.0 && x.a == whole_number(x.a, Rounding::down) ? Real(0) : Real(sign);
}

RealFunction function_named(std::string_view name) {
  static const Operations others = concatenated({library_rows, rounding_rows});
  return std::ranges::find(others, name, &Operation::name)->real;
}

// The plain row checks what is returned, and the others the second result in each address space.
void add_rows(const TwoResults& function, Operations& rows) {
  const std::string_view operands = function.signature.operands.size() == 1 ? "a" : "a, b";
  const auto shown = [&](std::string_view object) { return join(split(function.shown, '$'), object); };
  Operation row{
      .name = function.name,
      .rule = kFunctionRule,
      .setup = Text([result = function.signature.result](Type type) { return result(type).name() + " second;"; }),
      .source = formatted("{}({}, &second)", function.name, operands),
      .signature = {same, function.signature.operands, function.signature.values},
      .weight = function.weight,
      .real = function.returned};
  rows.push_back(row);
  row.variant = "second";
  row.source = formatted("({}, {})", row.source({}), shown("second"));
  row.signature = function.signature;
  row.real = function.second;
  rows.push_back(row);
  row.setup = "";
  row.source = formatted("({}({}, second), {})", function.name, operands, shown("*second"));
  row.is_minor = true;
  for (const std::string_view space : {"global", "local", "generic"}) {
    row.variant = formatted("second_{}", space);
    row.pointer_space = space;
    row.needs = space == "generic" ? Needs{{Feature::generic_address_space}, 200} : Needs{};
    rows.push_back(row);
  }
}

}  // namespace

Operations second_output_rows() {
  const Signature whole_part{same, {same}, {Values::rounded}};
  const Signature with_int{with_element(i32), {same}, {Values::any}};
  const std::vector<TwoResults> functions{
      {"fract", whole_part, {kFraction}, function_named("floor")},
      {"modf", whole_part, {kSignedFraction}, function_named("trunc")},
      {"frexp", with_int, {kSignificand}, {kBinaryExponent}},
      {"sincos", {same, {same}, {Values::angle}}, function_named("sin"), function_named("cos"), "$", kHeavy},
      {"remquo",
       {with_element(i32), {same, same}},
       function_named("remainder"),
       {low_bits_of_quotient},
       "$ % 128",
       kHeavy},
      {"lgamma_r",
       {with_element(i32), {same}, {Values::rounded}},
       function_named("lgamma"),
       {sign_of_gamma},
       "$",
       kHeavy},
  };
  Operations rows;
  std::ranges::for_each(functions, [&](const TwoResults& function) { add_rows(function, rows); });
  return rows;
}

}  // namespace gauntlet::math
