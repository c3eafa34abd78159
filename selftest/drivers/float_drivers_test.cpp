// Sets of accepted values, in every situation on a real driver.
#include <gmock/gmock.h>

#include "base/text.h"
#include "selftest/support/suite_run.h"

namespace gauntlet::selftest {
namespace {

// PoCL's own roots are correctly rounded.
Outcome with_roots_lowered_by(int units) {
  const std::string prelude = formatted(
      "float lowered(float a) {{ const float root = sqrt(a); return isnormal(root) ? as_float(as_int(root) - {}) : "
      "root; }}\n",
      units);
  return run_suite({"test_math",
                    {"sqrt/float/*", "--exclude=*initialiser", "--exclude=*correctly_rounded", "--isolate"},
                    "pocl",
                    Faults{prelude, {{R"(sqrt\()", "lowered("}}}});
}

TEST(Floats, ARootWithinItsBoundPassesInEverySituation) {
  const Outcome outcome = with_roots_lowered_by(2);
  EXPECT_EQ(outcome.exit_code, 0) << outcome.output;
  EXPECT_GT(outcome.with(Status::pass).size(), 12);
}

TEST(Floats, ARootPastItsBoundFailsInEverySituationThatShowsIt) {
  const Outcome outcome = with_roots_lowered_by(4);
  // A root that is so close to 1 or to its operand may compare either way.
  EXPECT_THAT(outcome.with(Status::pass), testing::IsSubsetOf({"sqrt/float/compared"}));
  EXPECT_GT(outcome.with(Status::fail).size(), 12);
  for (const std::string& name : outcome.with(Status::fail)) {
    EXPECT_TRUE(outcome.results.at(name).mismatch) << name;
  }
}

// Bits of CL_DEVICE_SINGLE_FP_CONFIG.
constexpr uint64_t kDenormals = 1;
constexpr uint64_t kInfinities = 2;
constexpr uint64_t kNearest = 4;

// A way to go wrong that is right on some devices, or under a build option.
struct Liberty {
  std::string name;
  std::string pattern;
  std::string taken;
  Limits device;
  std::string option;
};

TEST(Floats, ALibertyPassesOnlyWhereTheDeviceOrAnOptionGivesIt) {
  const std::string flushed = "a * b != 0 && isless(fabs(a * b), FLT_MIN) ? 0 : a * b";
  const std::vector<Liberty> liberties{
      {"mul/float/buffer", R"(a \* b)", flushed, {.lacking_single_fp = kDenormals}},
      {"mul/float/buffer", R"(a \* b)", flushed, {}, "-cl-denorms-are-zero"},
      {"mul/float/buffer",
       R"(a \* b)",
       "fabs(a * b) > 1 && isfinite(a * b) && fma(a, b, -a * b) * sign(a * b) < 0 ? nextafter(a * b, 0) : a * b",
       {.without_int64 = true, .lacking_single_fp = kNearest}},
      {"mul/float/buffer",
       R"(a \* b)",
       "clamp(a * b, -FLT_MAX, FLT_MAX)",
       {.without_int64 = true, .lacking_single_fp = kInfinities}},
      {"mul/float/buffer", R"(a \* b)", "clamp(a * b, -FLT_MAX, FLT_MAX)", {}, "-cl-finite-math-only"},
      {"mul/float/buffer", R"(a \* b)", "as_int(a * b) == INT_MIN ? 0 : a * b", {}, "-cl-no-signed-zeros"},
      {"sqrt/float/buffer",
       R"(sqrt\(a\))",
       "a == 1 ? as_float(as_int(sqrt(a)) - 4) : sqrt(a)",
       {.without_int64 = true}},
  };
  for (const Liberty& liberty : liberties) {
    Faults faults{
        .rewrites = {{R"((\(global float\*\).*) = )" + liberty.pattern + ';', "$1 = " + liberty.taken + ';'}}};
    EXPECT_EQ(run_suite({"test_math", {liberty.name, "--isolate"}, "pocl", faults}).with(Status::fail).size(), 1)
        << liberty.taken;
    faults.limits = liberty.device;
    const Outcome allowed =
        run_suite({"test_math", {liberty.name, "--isolate", "--build-options", liberty.option}, "pocl", faults});
    EXPECT_EQ(allowed.with(Status::pass).size(), 1) << liberty.taken << allowed.output;
  }
}

TEST(Floats, TheJournalKeepsTheWorstErrorOfACaseThatPasses) {
  const UlpError worst = with_roots_lowered_by(2).results.at("sqrt/float/buffer").worst_error.value();
  EXPECT_EQ(worst.bound, 3);
  EXPECT_THAT(worst.ulps, testing::AllOf(testing::Gt(2.4), testing::Le(2.5)));
}

}  // namespace
}  // namespace gauntlet::selftest
