// Sweeps, on a real driver.
#include <gmock/gmock.h>

#include "selftest/support/suite_run.h"

namespace gauntlet::selftest {

namespace {

// One triple of the 2^24, in one lane.
TEST(SweepOnDrivers, FindsASingleWrongTuple) {
  const Faults faults{.rewrites = {{R"(\*result = mad_sat\(a, b, c\);)",
                                    "$& *result ^= (a == (char)-77 && b == (char)59 && c == (char)101) & (char)1;"}}};
  const Outcome outcome = run_suite({"test_builtins_int",
                                     {"--level=exhaustive", "mad_sat/char[34]/all_values", "clamp/char/all_values"},
                                     "pocl",
                                     faults});
  EXPECT_EQ(outcome.results.at("clamp/char/all_values").checked_lanes, 1 << 24);
  ASSERT_THAT(outcome.with(Status::fail), testing::ElementsAre("mad_sat/char3/all_values", "mad_sat/char4/all_values"))
      << outcome.output;
  for (const std::string& name : outcome.with(Status::fail)) {
    EXPECT_EQ(outcome.results.at(name).mismatch.value().inputs.at(2).decimal, "101");
  }
}

}  // namespace

}  // namespace gauntlet::selftest
