// Random programs, on real drivers.
#include <gmock/gmock.h>

#include "base/text.h"
#include "selftest/support/suite_run.h"

namespace gauntlet::selftest {

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Outcome hunt_on(const std::string& driver, std::vector<std::string> arguments,
                std::optional<Faults> faults = std::nullopt) {
  arguments.insert(arguments.begin(), {"hunt", "--baseline", source_path(formatted("baselines/{}.txt", driver))});
  return run_suite(
      {"clgauntlet", arguments, driver, std::move(faults), {"OCLGRIND_DATA_RACES=1", "OCLGRIND_UNIFORM_WRITES=1"}});
}

// A program that two drivers fail would more likely be wrong itself.
TEST(HuntOnDrivers, ASeededSampleGivesTheInterpretersAnswers) {
  if (!has_driver("intel")) {
    GTEST_SKIP() << "scripts/install-deps intel installs it";
  }
  const Outcome outcome = hunt_on("intel", {"--count=64", "--seed=11"});
  EXPECT_GT(outcome.with(Status::pass).size(), 35) << outcome.output;
  for (const std::string& name : outcome.with(Status::fail)) {
    EXPECT_EQ(hunt_on("pocl", {name}).exit_code, 0) << name;
  }
}

TEST(HuntOnDrivers, IsCleanUnderOclgrind) {
  if (!has_driver("oclgrind")) {
    GTEST_SKIP() << "scripts/install-deps oclgrind installs it";
  }
  const Outcome outcome = hunt_on("oclgrind", {"--count=64", "--seed=11", "--verbose"});
  EXPECT_GT(outcome.with(Status::pass).size(), 10);
  EXPECT_THAT(outcome.output,
              AllOf(Not(HasSubstr("data race")), Not(HasSubstr("Invalid")), Not(HasSubstr("divergence"))));
}

TEST(HuntOnDrivers, FindsAndReducesAPlantedFaultAlikeForAnyJobs) {
  const std::string driver = has_driver("intel") ? "intel" : "pocl";
  const Faults faults{.rewrites = {{R"(\bmin\()", "max("}}};
  const ScratchFolder scratch;
  const Outcome outcome =
      hunt_on(driver, {"--count=80", "--seed=11", "--jobs=2", "--reproducers", scratch.path("bugs")}, faults);
  ASSERT_THAT(outcome.output, testing::ContainsRegex("Found: min\\([a-z]+\\), in")) << outcome.output;
  EXPECT_EQ(outcome.results.size(), 80);
  EXPECT_EQ(hunt_on(driver, {"--count=80", "--seed=11", "--jobs=1"}, faults).statuses(), outcome.statuses());

  const Result& failure = outcome.results.at(outcome.with(Status::fail).front());
  EXPECT_EQ(hunt_on(driver, {failure.name}, faults).results.at(failure.name).mismatch.value().actual.hex,
            failure.mismatch.value().actual.hex);
  EXPECT_EQ(run_suite({"clgauntlet", {"piglit", failure.reproducer}, driver, faults}).exit_code, 1);
  EXPECT_EQ(run_suite({"clgauntlet", {"piglit", failure.reproducer}, driver}).exit_code, 0);
}

TEST(HuntOnDrivers, ATimedHuntLeavesAWholeJournal) {
  const ScratchFolder scratch;
  run_shell(command_line({"clgauntlet", {"hunt", "--seconds=1", "--seed=11", "--journal", scratch.path("journal")}}));
  EXPECT_THAT(run_shell(command_line({"clgauntlet", {"report", scratch.path("journal")}})).output,
              AllOf(HasSubstr(" pass"), Not(HasSubstr("Stopped early"))));
}

}  // namespace

}  // namespace gauntlet::selftest
