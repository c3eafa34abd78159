// Collectives, barriers and sub-groups on real drivers, on small devices, and under Oclgrind's checks.
#include <gmock/gmock.h>

#include "selftest/support/suite_run.h"

namespace gauntlet::selftest {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

Outcome run_work_groups(std::vector<std::string> cases, std::string driver, std::optional<Faults> faults = {}) {
  cases.emplace_back("--level=exhaustive");
  return run_suite({"test_workgroup", std::move(cases), std::move(driver), std::move(faults)});
}

TEST(Barriers, EverySituationAndAlgorithmIsCleanUnderOclgrind) {
  if (!has_driver("oclgrind")) {
    GTEST_SKIP();
  }
  const Outcome outcome = run_suite(
      {.binary = "test_workgroup",
       .arguments = {"barrier_*/uint/*.odd", "barrier_exchange/uint/local.*.size33", "--level=exhaustive", "--verbose"},
       .driver = "oclgrind",
       .environment = {"OCLGRIND_DATA_RACES=1", "OCLGRIND_UNIFORM_WRITES=1"}});
  EXPECT_THAT(outcome.with(Status::pass), SizeIs(30)) << outcome.output;
  EXPECT_THAT(outcome.output, testing::Not(HasSubstr("Kernel:")));  // Each of Oclgrind's reports has this line.
}

TEST(Barriers, ShrinkOrSkipOnSmallDevices) {
  const std::vector<std::string> cases{"barrier_exchange/float16/local.largest", "barrier_scan/long/local_array.prime",
                                       "barrier_tree_reduce/uint/global.nested_loop.box"};
  for (const Limits& limits : {Limits{.local_bytes = 1024}, Limits{.allocation_bytes = 4096}, Limits{.group_size = 1},
                               Limits{.without_int64 = true}}) {
    const Outcome outcome = run_work_groups(cases, "pocl", Faults{.limits = limits});
    EXPECT_EQ(outcome.exit_code, 0) << outcome.output;
    EXPECT_THAT(outcome.with(Status::skip), SizeIs(limits.without_int64 ? 1 : 0));
  }
}

TEST(Collectives, AreSkippedWithAReasonWhereThereAreNone) {
  const Outcome outcome =
      run_work_groups({"work_group_reduce_max/uint/odd"}, "pocl", Faults{.limits = {.without_collectives = true}});
  EXPECT_THAT(outcome.with(Status::pass), IsEmpty());
  EXPECT_THAT(outcome.output, HasSubstr("needs __opencl_c_work_group_collective_functions"));
}

TEST(Collectives, AWrongItemIsNamedWithItsGroupAndInputs) {
  if (!has_driver("pocl-7.1")) {
    GTEST_SKIP();
  }
  const Faults faults{.rewrites = {{R"(exclusive_add\(x\))", "$& + (item == 35)"}}};
  const Outcome outcome = run_work_groups({"work_group_scan_exclusive_*/short/two_of_32"}, "pocl-7.1", faults);
  EXPECT_THAT(outcome.with(Status::fail), ElementsAre("work_group_scan_exclusive_add/short/two_of_32"));
  EXPECT_THAT(outcome.with(Status::pass), SizeIs(2));
  for (const char* text : {"work-item 35 (local id 3 of 32 in group 1", "in groups of 32", "x in item 2"}) {
    EXPECT_THAT(outcome.output, HasSubstr(text));
  }
}

TEST(Collectives, ARefusedScanOfShortIsAWarning) {
  if (!has_driver("pocl-7.1")) {
    GTEST_SKIP();
  }
  const Faults faults{.rewrites = {{R"(exclusive_add\(x\))", "exclusive_add(x, x)"}}};
  const Outcome outcome = run_work_groups(
      {"work_group_scan_exclusive_add/short/odd", "work_group_scan_exclusive_add/int/odd"}, "pocl-7.1", faults);
  EXPECT_THAT(outcome.with(Status::warn), ElementsAre("work_group_scan_exclusive_add/short/odd"));
  EXPECT_THAT(outcome.with(Status::fail), ElementsAre("work_group_scan_exclusive_add/int/odd"));
}

Outcome run_sub_groups(std::vector<std::string> cases, const Rewrite& rewrite) {
  return run_suite({"test_subgroup", std::move(cases), "intel", Faults{.rewrites = {rewrite}}});
}

TEST(SubGroups, TheMaximumAsTheSizeOfAShortOneOnlyWarns) {
  if (!has_driver("intel")) {
    GTEST_SKIP();
  }
  const std::string size = "get_sub_group_size/uint/size33";
  const Outcome outcome = run_sub_groups({size, "sub_group_barrier/uint/local.size33"},
                                         {R"(get_sub_group_size\()", "get_max_sub_group_size("});
  EXPECT_THAT(outcome.with(Status::warn), ElementsAre(size)) << outcome.output;
  EXPECT_THAT(outcome.with(Status::pass), SizeIs(1));
  EXPECT_THAT(run_sub_groups({size}, {R"(get_sub_group_size\(\))", "max($&, 2u)"}).with(Status::fail), SizeIs(1));
}

TEST(SubGroups, AClusteredKernelThatStoresNothingFailsIfItsClusterFits) {
  if (!has_driver("intel")) {
    GTEST_SKIP();
  }
  const std::string fitting = "sub_group_clustered_reduce_add/int/cluster2.size64";
  const Outcome outcome = run_sub_groups({fitting, "sub_group_clustered_reduce_add/int/cluster32.pair"},
                                         {"const uint items =", "return; $&"});
  EXPECT_THAT(outcome.with(Status::fail), ElementsAre(fitting)) << outcome.output;
  EXPECT_THAT(outcome.with(Status::skip), SizeIs(1));
}

TEST(SubGroups, PassOnSmallDevicesAndInRaggedGroups) {
  if (!has_driver("intel")) {
    GTEST_SKIP();
  }
  const std::vector<std::string> cases{"sub_group_scan_exclusive_max/float/ragged", "sub_group_shuffle/uint/largest",
                                       "sub_group_barrier/uint/local.prime", "--level=exhaustive"};
  for (const Limits& limits :
       {Limits{}, Limits{.local_bytes = 1024, .allocation_bytes = 4096}, Limits{.group_size = 1}}) {
    const Outcome outcome = run_suite({"test_subgroup", cases, "intel", Faults{.limits = limits}});
    EXPECT_THAT(outcome.with(Status::pass), SizeIs(3)) << outcome.output;
  }
}

}  // namespace
}  // namespace gauntlet::selftest
