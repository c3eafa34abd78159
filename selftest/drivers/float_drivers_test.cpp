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
                    {"sqrt/float/*", "--exclude=*initialiser", "--isolate"},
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

TEST(Floats, OptionsThatChangeTheRulesAccuseNoDriver) {
  const auto built_with = [](const std::string& option) {
    return run_suite({"test_math", {"add/float/buffer", "sqrt/float/buffer", "--build-options=" + option}});
  };
  EXPECT_EQ(built_with("-cl-denorms-are-zero").with(Status::pass).size(), 2);
  EXPECT_EQ(built_with("-cl-fast-relaxed-math").with(Status::skip).size(), 2);
}

}  // namespace
}  // namespace gauntlet::selftest
