#include "base/text.h"
#include "test_math/rows.h"

// What algebra would simplify and IEEE 754 does not, and products that go into sums.
namespace gauntlet::math {
namespace {

constexpr Rule kIdentityRule{"relative-error-as-ulps",
                             "Each operation is that of IEEE 754, so an identity of algebra may not hold of a NaN, an "
                             "infinity or a zero's sign."};
constexpr Rule kOrderOfStepsRule{
    "relative-error-as-ulps",
    "Each step is correctly rounded in its turn, unless a build option allows another order."};
constexpr Rule kContractionRule{"floating-point-macros-and-pragmas",
                                "A product and a sum are both rounded, or else fused unless FP_CONTRACT is off."};

// Literals are of the case's type, since a double would widen the arithmetic.
Operation identity(const char* variant, const char* source, const Signature& signature, const Formula& exact) {
  return {.name = "idiom_identity",
          .variant = variant,
          .rule = kIdentityRule,
          .source = source,
          .widths = {1, 4},
          .signature = signature,
          .thinning = 8,
          .real = {.exact = exact, .has_steps = true}};
}

// The first step is stored in a variable, which takes away any extra precision.
Operation two_steps(const char* variant, const char* first, const char* second, const Signature& signature,
                    const Formula& exact) {
  Operation row = identity(variant, second, signature, exact);
  row.name = "idiom_reassociation";
  row.rule = kOrderOfStepsRule;
  row.setup = formatted("const ${{T}} first = {};", first);
  return row;
}

Operations identity_rows() {
  const Signature test{truth_type, {same}};
  return {
      identity("plus_zero", "a + (${E})0", kOne, [](const Reals& x) { return x.a + 0.0; }),
      identity("zero_minus", "(${E})0 - a", kOne, [](const Reals& x) { return 0.0 - x.a; }),
      identity("times_zero", "a * (${E})0", kOne, [](const Reals& x) { return x.a * 0.0; }),
      identity("minus_itself", "a - a", kOne, [](const Reals& x) { return x.a - x.at(0, x.lane.index); }),
      identity("equals_itself", "a == a", test, [](const Reals& x) { return x.truth(!isnan(x.a)); }),
      identity("negated_difference", "-(a - b)", kTwo, [](const Reals& x) { return -(x.a - x.b); }),
      identity("not_less", "!(a < b)", {truth_type, {same, same}},
               [](const Reals& x) { return x.truth(!(x.a < x.b)); }),
      // A choice may give the operand as it was, though the comparison flushed it.
      identity("lesser", "a < b ? a : b", kTwo, [](const Reals& x) { return x.at(x.a < x.b ? 0 : 1, x.lane.index); }),
      identity("greater", "a >= b ? a : b", kTwo,
               [](const Reals& x) { return x.at(x.a >= x.b ? 0 : 1, x.lane.index); }),
      identity("magnitude", "a < (${E})0 ? -a : a", kOne,
               [](const Reals& x) { return x.a < 0.0 ? -x.at(0, x.lane.index) : x.at(0, x.lane.index); }),
      two_steps("sum", "a + b", "first + c", kThree, [](const Reals& x) { return x.rounded(x.a + x.b) + x.c; }),
      two_steps("product", "a * b", "first * c", kThree, [](const Reals& x) { return x.rounded(x.a * x.b) * x.c; }),
      two_steps("cancelled", "a + b", "first - b", kTwo,
                [](const Reals& x) { return x.rounded(x.a + x.b) - x.at(1, x.lane.index); }),
      two_steps("literal_sum", "a + (${E})1536", "first - (${E})1536", kOne,
                [](const Reals& x) { return x.rounded(x.a + 1536.0) - 1536.0; }),
      two_steps("literal_product", "a * (${E})3", "first * (${E})7", kOne,
                [](const Reals& x) { return x.rounded(x.a * 3.0) * 7.0; }),
      two_steps("literal_scaling", "a * (${E})4", "first * (${E})0.25f", kOne,
                [](const Reals& x) { return x.rounded(x.a * 4.0) * 0.25; }),
  };
}

// A power with a literal for which a compiler knows something cheaper.
struct SpecialLiteral {
  std::string_view test;
  const char* variant;
  const char* source;
  double value;
  bool is_first = false;
};

constexpr auto kSpecialLiterals = std::to_array<SpecialLiteral>({
    {"pow", "to_half", "pow(a, (${T})0.5f)", 0.5},
    {"pow", "to_minus_half", "pow(a, (${T})-0.5f)", -0.5},
    {"pow", "to_2", "pow(a, (${T})2)", 2},
    {"pow", "to_3", "pow(a, (${T})3)", 3},
    {"pow", "to_minus_2", "pow(a, (${T})-2)", -2},
    {"pow", "to_2_and_half", "pow(a, (${T})2.5f)", 2.5},
    {"pow", "to_100", "pow(a, (${T})100)", 100},
    {"pow", "of_2", "pow((${T})2, a)", 2, true},
    {"pow", "of_10", "pow((${T})10, a)", 10, true},
    {"powr", "to_half", "powr(a, (${T})0.5f)", 0.5},
    {"powr", "to_2", "powr(a, (${T})2)", 2},
});

Operation with_special_literal(const SpecialLiteral& special, const Operations& library) {
  Operation row = *std::ranges::find(library, special.test, &Operation::name);
  const auto power = special.test == "pow" ? mpfr_pow : mpfr_powr;
  row.variant = special.variant;
  row.source = special.source;
  row.widths = {1, 4};
  row.signature = {same, {same}, {special.is_first ? Values::exponent : Values::any}};
  row.is_constant = true;
  row.real.exact = [=](const Reals& x) {
    return special.is_first ? Real::of(power, Real(special.value), x.a) : Real::of(power, x.a, Real(special.value));
  };
  row.real.is_prescribed = [=](double a, double, double) { return a == (special.is_first ? 0 : 1); };
  row.real.relaxed = [](double, double) { return std::nullopt; };
  return row;
}

// The signs of the product, the addend and the whole.
struct Contraction {
  const char* variant;
  const char* source;
  double product;
  double addend;
  double whole = 1;
};

constexpr auto kContractions = std::to_array<Contraction>({{"mul_add", "a * b + c", 1, 1},
                                                           {"mul_sub", "a * b - c", 1, -1},
                                                           {"add_mul", "c + a * b", 1, 1},
                                                           {"sub_mul", "c - a * b", -1, 1},
                                                           {"neg_mul_add", "-(a * b + c)", 1, 1, -1},
                                                           {"neg_mul_sub", "-(a * b - c)", 1, -1, -1},
                                                           {"neg_add_mul", "-(c + a * b)", 1, 1, -1},
                                                           {"neg_sub_mul", "-(c - a * b)", -1, 1, -1}});

Real contracted(const Reals& x, const Contraction& signs, bool is_on) {
  const Real factor = x.a * signs.product;
  const Real addend = x.c * signs.addend;
  Real sum = x.rounded(factor * x.b) + addend;
  if (x.element == f16 && x.chooses()) {  // Arithmetic on halves may be done in float.
    sum = x.rounded(fma(factor, x.b, addend), f32);
  } else if ((is_on || x.rules.may_use_mad) && x.chooses()) {
    sum = fma(factor, x.b, addend);
  }
  const bool may_be_any = x.rules.may_use_mad && (x.element != f32 || x.rules.is_embedded);
  return may_be_any ? x.unbounded(sum * signs.whole) : sum * signs.whole;
}

Operation contraction_row(const Contraction& signs, bool is_on) {
  return {.name = is_on ? "contraction_on" : "contraction_off",
          .variant = signs.variant,
          .rule = kContractionRule,
          .setup = is_on ? ""
                         : formatted("${{T}} r;\n    {{\n#pragma OPENCL FP_CONTRACT OFF\n      r = {};\n    }}",
                                     signs.source),
          .source = is_on ? signs.source : "r",
          .widths = {1, 4},
          .signature = kThree,
          .is_minor = &signs != kContractions.data(),
          .real = {.exact = [&signs, is_on](const Reals& x) { return contracted(x, signs, is_on); }, .has_mad = true},
          .critical_a = signs.product == signs.addend ? around([](double b, double c) { return -c / b; })
                                                      : around([](double b, double c) { return c / b; })};
}

}  // namespace

Operations idiom_rows() {
  Operations rows = identity_rows();
  const Operations library = library_rows();
  for (const SpecialLiteral& special : kSpecialLiterals) {
    rows.push_back(with_special_literal(special, library));
  }
  for (const Contraction& signs : kContractions) {
    rows.insert(rows.end(), {contraction_row(signs, true), contraction_row(signs, false)});
  }
  return rows;
}

}  // namespace gauntlet::math
