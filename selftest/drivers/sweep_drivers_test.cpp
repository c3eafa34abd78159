// Sweeps, on a real driver.
#include <gmock/gmock.h>

#include "base/text.h"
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

// A launch is checked while the next one runs, but for the last. Its key for b tells which it is.
TEST(SweepOnDrivers, EachLaunchIsCheckedAndTheFirstWrongOneIsTheLast) {
  constexpr size_t kItems = 1 << 22;
  for (size_t launch = 0; launch < 4; ++launch) {
    const std::string fault = formatted("$& *result ^= id == 5 && key_b == {};", 8 * launch);
    const Outcome outcome = run_suite({"test_builtins_int",
                                       {"--level=exhaustive", "mad_sat/uchar/all_values"},
                                       "pocl",
                                       Faults{.rewrites = {{R"(\*result = mad_sat\(a, b, c\);)", fault}}}});
    const Result& result = outcome.results.at("mad_sat/uchar/all_values");
    EXPECT_EQ(result.mismatch.value().first_item, launch * kItems);
    EXPECT_EQ(result.mismatch.value().wrong_lanes, 1);
    EXPECT_EQ(result.checked_lanes, (launch + 1) * kItems);
  }
}

}  // namespace

}  // namespace gauntlet::selftest
