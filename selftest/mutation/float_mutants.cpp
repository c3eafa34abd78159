#include <array>
#include <span>

#include "base/text.h"
#include "selftest/mutation/mutant.h"

namespace gauntlet::selftest {
namespace {

// An expression is replaced wherever it is stored.
struct WrongFloat {
  const char* cases;  // Their test and type.
  const char* what;
  const char* pattern;
  const char* wrong;             // $2 is the right expression.
  const char* stored = nullptr;  // The result's type, if it is not the cases'.
  const char* driver = "pocl";
};

// A double's function stands for the exact one. PAST moves that many floats away from zero, in one binade of results.
constexpr const char* kFloatPrelude = R"(
#define IN_BINADE(x, low) (fabs(x) >= (low) && fabs(x) < 2 * (low))
#define PAST(right, exact, steps, low) (IN_BINADE(right, low) ? as_float(as_int((float)(exact)) + (steps)) : (right))
#define MOVED(right, steps, low) (IN_BINADE(right, low) ? as_double(as_long(right) + (steps)) : (right))
)";

constexpr auto kPastTheBound = std::to_array<WrongFloat>({
    {"sqrt/float", "is 4 ulp high in one binade", R"(sqrt\(a\))", "PAST($2, sqrt((double)a), 4, 8.0f)"},
    {"sin/float", "is 5 ulp off in one binade", R"(sin\(a\))", "PAST($2, sin((double)a), 5, 0x1p-5f)"},
    {"cos/float", "is 5 ulp off in one binade", R"(cos\(a\))", "PAST($2, cos((double)a), -5, 0.125f)"},
    {"tan/float", "is 6 ulp off in one binade", R"(tan\(a\))", "PAST($2, tan((double)a), 6, 4.0f)"},
    {"asin/float", "is 5 ulp off in one binade", R"(asin\(a\))", "PAST($2, asin((double)a), 5, 0.25f)"},
    {"atan2/float", "is 7 ulp off in one binade", R"(atan2\(a, b\))",
     "PAST($2, atan2((double)a, (double)b), 7, 0.125f)"},
    {"exp/float", "is 4 ulp off in one binade", R"(exp\(a\))", "PAST($2, exp((double)a), 4, 0x1p40f)"},
    {"exp2/float", "is 4 ulp off in one binade", R"(exp2\(a\))", "PAST($2, exp2((double)a), 4, 0x1p-5f)"},
    {"log/float", "is 4 ulp off in one binade", R"(log\(a\))", "PAST($2, log((double)a), 4, 0x1p-10f)"},
    {"log1p/float", "is 3 ulp off in one binade", R"(log1p\(a\))", "PAST($2, log1p((double)a), 3, 2.0f)"},
    {"cbrt/float", "is 3 ulp off in one binade", R"(cbrt\(a\))", "PAST($2, cbrt((double)a), 3, 0x1p20f)"},
    {"rsqrt/float", "is 3 ulp off in one binade", R"(rsqrt\(a\))", "PAST($2, rsqrt((double)a), 3, 0x1p-30f)"},
    {"pow/float", "is 17 ulp off in one binade", R"(pow\(a, b\))", "PAST($2, pow((double)a, (double)b), 17, 8.0f)"},
    {"erf/float", "is 17 ulp off in one binade", R"(erf\(a\))", "PAST($2, erf((double)a), 17, 0.125f)"},
    {"div/float", "is 3 ulp off in one binade", R"(a / b)", "PAST($2, (double)a / b, 3, 0x1p12f)"},
    {"half_exp/float", "is 8193 ulp off in one binade", R"(half_exp\(a\))", "PAST($2, exp((double)a), 8193, 16.0f)"},
    {"mul/float", "is 1 ulp off in one binade", R"(a \* b)", "PAST($2, $2, 1, 0x1p-60f)"},
    {"sqrt/double", "is 1 ulp off in one binade", R"(sqrt\(a\))", "MOVED($2, 1, 16.0)"},
    {"div/double", "is 1 ulp off in one binade", R"(a / b)", "MOVED($2, 1, 0x1p-6)"},
    {"exp/double", "is 5 ulp off in one binade", R"(exp\(a\))", "MOVED($2, 5, 32.0)", nullptr, "intel"},
});

constexpr auto kZerosAndEdges = std::to_array<WrongFloat>({
    {"sqrt/float", "loses the sign of zero", R"(sqrt\(a\))", "fabs($2)"},
    {"sqrt/float", "flushes denormals", R"(sqrt\(a\))", "a > 0 && a < FLT_MIN ? 0 : $2"},
    {"add/float", "that cancels keeps the sign of a", R"(a \+ b)", "a == -b && a != 0 ? copysign($2, a) : $2"},
    {"neg/double", "subtracts from zero", R"(-a)", "0.0 - a"},
    {"ceil/float", "gives +0 just below zero", R"(ceil\(a\))", "a < 0 ? $2 + 0.0f : $2"},
    {"rint/double4", "gives +0 for -0.5", R"(rint\(a\))", "a == -0.5 ? 0.0 : $2"},
    {"fmod/float", "gives +0 for a negative multiple", R"(fmod\(a, b\))", "a != 0 ? $2 + 0.0f : $2"},
    {"tanh/float", "loses the sign of zero", R"(tanh\(a\))", "a == 0 ? 0.0f : $2", nullptr, "intel"},
    {"exp/float", "is 1 ulp off at 0", R"(exp\(a\))", "a == 0 ? 0x1.000002p0f : $2"},
    {"exp/float", "overflows early", R"(exp\(a\))", "a > 88.5f ? INFINITY : $2"},
    {"pow/float", "gives NaN for 1 to a NaN", R"(pow\(a, b\))", "isnan(b) ? b : $2"},
    {"hypot/float", "prefers NaN to infinity", R"(hypot\(a, b\))", "isnan(a) ? a : $2"},
    {"hypot/double", "overflows on the way", R"(hypot\(a, b\))",
     "isnan(a + b) || fabs(a) < 1 ? $2 : sqrt(a * a + b * b)"},
    {"fmax/float", "gives the NaN of its second operand", R"(fmax\(a, b\))", "isnan(b) ? b : $2"},
    {"ge/float", "holds of a NaN", R"(a >= b)", "!(a < b)", "int"},
    {"isnormal/double", "holds of the largest denormal", R"(isnormal\(a\))", "$2 || fabs(a) == 0x0.fffffffffffffp-1022",
     "int"},
    {"ilogb/float", "reads a denormal's exponent field", R"(ilogb\(a\))", "a != 0 && fabs(a) < FLT_MIN ? -127 : $2",
     "int"},
    {"fract/float", "reaches 1", R"(fract\(a, &second\))", "a < 0 && a > -1 ? a + 1 : $2", nullptr, "intel"},
    {"sin/float", "gives up on huge arguments", R"(sin\(a\))", "fabs(a) > 0x1p100f && isfinite(a) ? 0 : $2"},
    {"cos/double", "has too few digits of pi", R"(cos\(a\))",
     "fabs(a) > 1 && fabs(a) < 2 ? sin(M_PI_2 - fabs(a)) : $2"},
    {"expm1/float", "cancels near 0", R"(expm1\(a\))", "fabs(a) > 0x1p-8f ? exp(a) - 1 : $2"},
    {"convert_int_sat/float", "gives the lowest int for a NaN", R"(convert_int_sat\(a\))", "isnan(a) ? INT_MIN : $2",
     "int"},
    {"convert_ulong_sat/double", "stops at the highest long", R"(convert_ulong_sat\(a\))", "min($2, (ulong)LONG_MAX)",
     "ulong"},
    {"length/float2", "underflows on the way", R"(length\(a\))", "dot(a, a) < 1 ? sqrt(dot(a, a)) : $2", "float"},
});

constexpr auto kRoundings = std::to_array<WrongFloat>({
    {"convert_float/int", "rounds to nearest for _rtz", R"(convert_float_rtz\(a\))", "convert_float(a)", "float"},
    {"convert_float/uint", "rounds twice", R"(convert_float\(a\))", "(float)((uint)a & ~1) + ((uint)a & 1)", "float"},
    {"convert_float/long", "rounds twice, through double", R"(convert_float\(a\))",
     "({ volatile double wide = a; (float)wide; })", "float"},
    {"convert_double/ulong", "rounds twice", R"(convert_double\(a\))", "(double)((ulong)a >> 1) * 2 + ((ulong)a & 1)",
     "double"},
    {"convert_half/double", "rounds twice, through float", R"(convert_half\(a\))",
     "({ volatile float wide = a; (half)wide; })", "half", "intel"},
    {"fma/float", "rounds twice, through double", R"(fma\(a, b, c\))",
     "({ volatile double wide = (double)a * b + c; (float)wide; })"},
    {"fma/double", "is not fused", R"(fma\(a, b, c\))", "({ volatile double product = a * b; product + c; })"},
    {"ldexp/float", "rounds a denormal twice", R"(ldexp\(a, b\))", "b < -2 && b > -999 ? ldexp(a, b + 1) * 0.5f : $2"},
    {"round/float", "adds a half first", R"(round\(a\))", "fabs(a) < 1 ? copysign(floor(fabs(a) + 0.5f), a) : $2"},
    {"rint/float", "rounds ties away from zero", R"(rint\(a\))", "round(a)"},
    {"convert_int/double", "rounds ties away for _rte", R"(convert_int_rte\(a\))", "convert_int(round(a))", "int"},
    {"remainder/float", "rounds a tie of the quotient down", R"(remainder\(a, b\))",
     "isfinite(b) && 2 * fabs($2) == fabs(b) ? fmod(a, b) : $2"},
    {"mul/float", "keeps an int's digits", R"(a \* b)",
     "__builtin_types_compatible_p(__typeof__(b), int) ? (float)((double)a * b) : $2"},
});

constexpr auto kFoldings = std::to_array<WrongFloat>({
    {"add/float", "of a literal zero is left out", R"(a \+ \(0x0p\+0f\))", "a"},
    {"idiom_identity/double", "folds x * 0", R"(a \* \(double\)0)", "0"},
    {"idiom_identity/float4", "folds x - x", R"(a - a)", "0"},
    {"idiom_identity/float", "folds x == x", R"(a == a)", "1", "int"},
    {"idiom_identity/float", "turns -(a - b) around", R"(-\(a - b\))", "b - a"},
    {"idiom_identity/double", "makes fmin of a choice", R"(a < b \? a : b)", "fmin(a, b)"},
    {"idiom_reassociation/float", "adds from the right", R"(first \+ c)", "a + (b + c)"},
    {"idiom_reassociation/double", "multiplies its literals first", R"(first \* \(double\)7)", "a * 21"},
    {"div/double", "multiplies by a literal's reciprocal", R"(a / (\(\(double\)[^()]*\)))", "a * (1 / $3)"},
    {"pow/float", "takes the root for the power 0.5", R"(pow\(a, \(float\)0.5f\))", "sqrt(a)"},
    {"pow/float", "multiplies the power 2.5 out", R"(pow\(a, \(float\)2.5f\))", "a * a * sqrt(a)"},
    {"floor/double", "is folded toward zero", R"(floor(\(\(\(double\)-0x[^()]*\)\)))", "trunc$3", nullptr, "intel"},
    {"sin/double", "is folded in float", R"(sin(\(\(\(double\)0x[^()]*p[+-]\d\)\)))", "sin((float)$3)"},
});

Mutants float_mutants(std::span<const WrongFloat> rows) {
  Mutants mutants;
  for (const WrongFloat& row : rows) {
    const std::string stored = row.stored != nullptr ? row.stored : split(row.cases, '/').back();
    mutants.push_back(
        {formatted("float: {} {}", row.cases, row.what),
         "test_math",
         {formatted("{}/*", row.cases)},
         kFloatPrelude,
         {{formatted(R"((\(global {}\*\).*) = ({});)", stored, row.pattern), formatted("$1 = {};", row.wrong)}},
         row.driver});
  }
  return mutants;
}

const MutantTable kPastTheBoundTable(float_mutants(kPastTheBound));
const MutantTable kZerosAndEdgesTable(float_mutants(kZerosAndEdges));
const MutantTable kRoundingTable(float_mutants(kRoundings));
const MutantTable kFoldingTable(float_mutants(kFoldings));

const MutantTable kOtherFloatTable({
    {"float: FP_CONTRACT OFF is ignored",
     "test_math",
     {"contraction_off/float/*"},
     "",
     {{R"( r = a \* b \+ c;)", " r = fma(a, b, c);"}}},
    {"float: frexp stores nothing to local memory",
     "test_math",
     {"frexp/float/second_local*"},
     "",
     {{R"((\(global int\*\).*) = \(frexp\(a, second\), \*second\);)", "$1 = *second;"}}},
});

}  // namespace
}  // namespace gauntlet::selftest
