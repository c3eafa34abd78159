// A run that has little time, or only some of a kernel's cases.
#include "selftest/drivers/command.h"

namespace gauntlet::selftest {
namespace {

class ShortRun : public Command {};

TEST_F(ShortRun, ABudgetSkipsWhatIsLeftAndResumeRunsIt) {
  const Words run{"run", kVictim, "not/int/cl_1_2", "--journal=j", "--baseline=known"};
  scratch.write("known", kVersionLine + kVictim + ",Fail\n");
  const auto run_with = [&](const Words& more) {
    Words words = run;
    words.insert(words.end(), more.begin(), more.end());
    return words;
  };
  const Faults hangs{.mishaps = {{Mishap::Kind::hang_in_build}}};
  EXPECT_THAT(exits(1, run_with({"--budget=0.001"}), hangs),
              testing::AllOf(testing::HasSubstr("leaves out 2 cases of 1 test, and all of these 1: not."),
                             testing::HasSubstr("not left out by --budget")));
  exits(1, {"report", "j"});
  exits(0, run_with({"--resume", "--skips", scratch.write("skips", kVictim)}));
  EXPECT_THAT(exits(0, run_with({"--resume", "--budget=0.001"}), hangs), testing::HasSubstr("leaves out 1 case of"));
  EXPECT_EQ(results("j").at(kVictim).status, Status::skip);
  scratch.write("partial", scratch.read("j"));

  exits(0, run_with({"--resume"}), kWrongNot);
  EXPECT_EQ(results("j").at(kVictim).status, Status::fail);
  EXPECT_EQ(results("j").at("not/int/cl_1_2").status, Status::pass);
  EXPECT_THAT(exits(0, {"diff", "j", "partial"}), testing::HasSubstr("Left out by --budget: 1"));
  exits(0, {"diff", "partial", "j"});
}

// The home kernel has a neighbour that is not selected, and whose build never ends.
TEST_F(ShortRun, ABudgetKeepsAFailureThatWaitsForItsOwnKernel) {
  Faults faults = kWrongNot;
  faults.mishaps = {{Mishap::Kind::hang_in_build, "neg/short2/buffer"}};
  exits(1, {"run", "not/short*/buffer", "--budget=10", "--journal=j"}, faults);
  EXPECT_EQ(results("j").at(kVictim).status, Status::fail);
}

TEST_F(ShortRun, KnownCrashesThatNeedEachOtherMeetAgain) {
  const std::string partner = "store_global/short8/buffer";
  scratch.write("known", kVersionLine + kVictim + ",Crash\n" + partner + ",Crash\n");
  const Mishap of_pair{.kind = Mishap::Kind::crash_in_build, .case_name = kVictim, .partner = partner};
  const Words run{"run", "not/short*/buffer", "store_global/short*/buffer", "--baseline=known"};
  exits(0, run, Faults{.mishaps = {of_pair}});
  exits(1, run);
}

TEST_F(ShortRun, AKnownHangGetsTheWholeLimitOnlyIfOneIsGiven) {
  scratch.write("known", kVersionLine + kVictim + ",Timeout\n");
  Words run{"run", "not/short*/buffer", "--baseline=known", "--journal=j"};
  for (const Mishap::Kind hang : {Mishap::Kind::loop_in_build, Mishap::Kind::hang_in_launch}) {
    exits(0, run, Faults{.mishaps = {{hang, kVictim}}});
    EXPECT_THAT(results("j").at(kVictim).message, testing::HasSubstr("as the baseline expects"));
  }
  exits(1, run);
  EXPECT_EQ(results("j").at(kVictim).status, Status::pass);
  run.emplace_back("--timeout=5");
  exits(0, run, Faults{.mishaps = {{Mishap::Kind::hang_in_launch, kVictim}}});
  EXPECT_THAT(results("j").at(kVictim).message, testing::HasSubstr("no answer for 5 s"));
}

// Without its way, the refusal has to be searched for, and each part that holds the case is refused again.
TEST_F(ShortRun, AKnownRefusalIsBuiltOnce) {
  const Faults refuses{.mishaps = {{Mishap::Kind::build_error, kVictim}}};
  const auto refusals = [&] {
    exits(0, {"run", "not/short*/buffer", "--baseline=known", "--journal=j"}, refuses);
    uint64_t count = 0;
    for (const auto& [name, result] : results("j")) {
      for (const auto& [message, times] : result.setbacks) {
        count += times;
      }
    }
    return count;
  };
  scratch.write("known", kVersionLine + kVictim + ",Fail\n");
  EXPECT_GT(refusals(), 1);
  scratch.write("known", kVersionLine + "#= " + kVictim + ": valid source was refused\n" + kVictim + ",Fail\n");
  EXPECT_EQ(refusals(), 1);
}

TEST_F(ShortRun, ARefusalAwayFromItsOwnKernelIsTriedAgain) {
  exits(1, {"run", "not/short*/buffer", "--journal=j"}, Faults{.mishaps = {{Mishap::Kind::build_error, kVictim}}});
  EXPECT_EQ(results("j").at(kVictim).rerun, Status::fail);
}

TEST_F(ShortRun, AnAmpleBudgetChangesNothing) {
  EXPECT_THAT(exits(1, {"run", "not/*2/buffer", "--budget=100000"}, kWrongNot),
              testing::HasSubstr("8 cases: 7 pass, 1 fail"));
  refuses({"run", "--budget=0"}, "--budget takes a number of seconds");
  refuses({"run", kVictim, "--budget", ""}, "--budget");
}

// On old PoCL these cases are the routines of one kernel.
TEST_F(ShortRun, TheQuickLevelChargesAWrongResultToItsCase) {
  const Words run{"run", "--level=quick", "not/*[248]/buffer", "--journal=j"};
  EXPECT_THAT(exits(1, run, kWrongNot), testing::HasSubstr("24 cases: 23 pass, 1 fail"));
  EXPECT_EQ(results("j").at(kVictim).status, Status::fail);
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
