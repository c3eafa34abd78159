// A run that has little time, or only some of a kernel's cases.
#include "selftest/drivers/command.h"

namespace gauntlet::selftest {
namespace {

class ShortRun : public Command {};

TEST_F(ShortRun, ABudgetSkipsWhatIsLeftAndResumeRunsIt) {
  const Words run{"run", kVictim, "not/int/cl_1_2", "--journal=j", "--baseline=known"};
  scratch.write("known", kVersionLine + kVictim + ",Fail\n");
  Words limited = run;
  limited.emplace_back("--budget=3");
  EXPECT_THAT(exits(0, limited, Faults{.mishaps = {{Mishap::Kind::hang_in_build, kVictim}}}),
              testing::ContainsRegex("The budget is spent. It leaves out [12] cases? of 1 test"));
  EXPECT_EQ(results("j").at(kVictim).status, Status::skip);

  Words resumed = run;
  resumed.emplace_back("--resume");
  exits(0, resumed, kWrongNot);
  EXPECT_EQ(results("j").at(kVictim).status, Status::fail);
  EXPECT_EQ(results("j").at("not/int/cl_1_2").status, Status::pass);
}

TEST_F(ShortRun, AnAmpleBudgetChangesNothing) {
  EXPECT_THAT(exits(1, {"run", "not/*2/buffer", "--budget=100000"}, kWrongNot),
              testing::HasSubstr("8 cases: 7 pass, 1 fail"));
  refuses({"run", "--budget=0"}, "--budget takes a number of seconds");
}

TEST_F(ShortRun, AFailureAwayFromItsOwnKernelIsNeverLost) {
  const Mishap of_pair{.kind = Mishap::Kind::crash_in_build, .case_name = kVictim, .partner = "not/short8/buffer"};
  exits(1, {"run", "not/short*/buffer", "--journal=j"}, Faults{.mishaps = {of_pair}});
  const Result result = results("j").at(kVictim);
  EXPECT_EQ(result.status, Status::crash);
  EXPECT_EQ(result.rerun, Status::pass);
  EXPECT_THAT(result.message, testing::HasSubstr("and not in its own"));
}

TEST_F(ShortRun, AKnownFailureThatNeedsItsNeighboursIsNoUnexpectedPass) {
  scratch.write("known", kVersionLine + kVictim + ",Crash\n");
  const Mishap in_company{.kind = Mishap::Kind::crash_in_build, .case_name = kVictim, .partner = "neg/short2/buffer"};
  exits(0, {"run", "not/short*/buffer", "--baseline=known", "--journal=j"}, Faults{.mishaps = {in_company}});
  EXPECT_EQ(results("j").at(kVictim).status, Status::crash);
}

}  // namespace
}  // namespace gauntlet::selftest
