#include "selftest/mutation/mutant.h"

namespace gauntlet::selftest {
namespace {

// In the expressions that are stored as a scalar float.
Mutant of_scalar(const std::string& name, const std::string& cases, const std::string& pattern,
                 const std::string& wrong) {
  return {"float: " + name,
          "test_math",
          {cases},
          "",
          {{R"((\(global float\*\).*) = )" + pattern + ';', "$1 = " + wrong + ';'}}};
}

const MutantTable kFloatTable({
    of_scalar("sqrt is 4 ulp high in one binade", "sqrt/float/*", R"(sqrt\(a\))",
              "as_float(as_int(sqrt(a)) + (a > 64 && a < 128 ? 4 : 0))"),
    of_scalar("sqrt loses the sign of zero", "sqrt/float/*", R"(sqrt\(a\))", "fabs(sqrt(a))"),
    of_scalar("sqrt flushes denormals", "sqrt/float/*", R"(sqrt\(a\))", "a > 0 && a < FLT_MIN ? 0 : sqrt(a)"),
    of_scalar("a sum that cancels keeps the sign of a", "add/float/*", R"(a \+ b)",
              "a == -b && a != 0 ? copysign(a + b, a) : a + b"),
    of_scalar("adding a literal zero is left out", "add/float/*", R"(a \+ \(0x0p\+0f\))", "a"),
    of_scalar("convert_float_rtz rounds to nearest", "convert_float/int/*", R"(convert_float_rtz\(a\))",
              "convert_float(a)"),
    of_scalar("convert_float rounds twice", "convert_float/uint/*", R"(convert_float\(a\))",
              "convert_float(a & ~1) + (a & 1)"),
});

}  // namespace
}  // namespace gauntlet::selftest
