// test_store on small devices, under Oclgrind's checks, and with accesses that leave their buffers.
#include <gmock/gmock.h>

#include "base/text.h"
#include "selftest/support/suite_run.h"

namespace gauntlet::selftest {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Outcome with_limits(const Limits& limits, std::vector<std::string> cases) {
  Outcome outcome = run_suite({"test_store", std::move(cases), "pocl", Faults{.limits = limits}});
  EXPECT_EQ(outcome.exit_code, 0) << outcome.output;
  return outcome;
}

TEST(StoreOnSmallDevices, LittleLocalMemoryShrinksOrSkips) {
  const Outcome outcome =
      with_limits({.local_bytes = 1024}, {"--isolate", "store_local/long16/buffer", "vstore16/long/local.computed",
                                          "async_work_group_copy/int4/global_to_local.declared"});
  EXPECT_EQ(outcome.results.at("store_local/long16/buffer").group, "4");
  EXPECT_THAT(outcome.results.at("vstore16/long/local.computed").message, HasSubstr("LOCAL_MEM_SIZE"));
  EXPECT_EQ(outcome.with(Status::pass).size(), 2);
}

TEST(StoreOnSmallDevices, ExchangesThatShareAKernelKeepTheirGroups) {
  const Outcome outcome = with_limits({.local_bytes = 32768}, {"store_local/*long*/buffer"});
  EXPECT_EQ(outcome.with(Status::pass).size(), 12);
  for (const auto& [name, result] : outcome.results) {
    EXPECT_EQ(result.group, "64") << name;
  }
}

TEST(StoreOnSmallDevices, GroupsOfOneAndSmallBuffersPass) {
  const Outcome outcome =
      with_limits({.constant_bytes = 1024, .parameter_bytes = 256, .allocation_bytes = 16384, .group_size = 1},
                  {"store_local/int/buffer", "vload4/int/constant.computed", "store_global_wi/long16/sub_buffer",
                   "store_neighbours/char/local", "async_work_group_strided_copy/short3/local_to_global.box"});
  EXPECT_EQ(outcome.with(Status::pass).size(), 5) << outcome.output;
}

TEST(StoreOnSmallDevices, OnlyWideTypesNeed64Bits) {
  const Outcome outcome =
      with_limits({.without_int64 = true}, {"vstore3/*/global.dense", "vstore_half/*/global.dense"});
  EXPECT_THAT(outcome.with(Status::skip), Contains("vstore3/long/global.dense"));
  EXPECT_THAT(outcome.with(Status::pass), Contains("vstore_half/float/global.dense"));
}

TEST(StoreFaults, AReadPastTheEndOfHostMemoryCrashes) {
  const Faults faults{
      .rewrites = {{R"(vload3\(i, m\))", "vload3(i, m); (void)((volatile global char*)(m + 3 * i))[3]"}}};
  const Outcome outcome = run_suite({"test_store", {"--isolate", "vload3/char/global.page_end"}, "pocl", faults});
  EXPECT_EQ(outcome.statuses().at("vload3/char/global.page_end"), Status::crash) << outcome.output;
}

TEST(StoreFaults, AWriteOutsideASubBufferIsSeen) {
  const Faults faults{.rewrites = {{R"(out\[i\] = in\[i\];)", "$& if (i == 0) out[-1] = 0;"}}};
  const Outcome outcome = run_suite({"test_store", {"--isolate", "store_global_wi/int/sub_buffer"}, "pocl", faults});
  EXPECT_THAT(outcome.results.at("store_global_wi/int/sub_buffer").message, HasSubstr("stray write"));
}

TEST(StoreFaults, OnlyASecondPoisonTellsOfADroppedStore) {
  const Faults faults{.rewrites = {{R"(out\[i\] = in\[i\];)", "if (sizeof *out == 4) out[i] = ~in[i];"}}};
  const Outcome outcome = run_suite(
      {"test_store", {"--isolate", "store_global_wi/int/buffer", "store_global_wi/short/buffer"}, "pocl", faults});
  EXPECT_EQ(outcome.results.at("store_global_wi/int/buffer").message, "wrong result");
  EXPECT_THAT(outcome.results.at("store_global_wi/short/buffer").message, HasSubstr("may have been dropped"));
}

TEST(StoreFaults, ACopyOf3VectorsWarnsOfTheFourthSlotAndFailsForItsStride) {
  const std::string name = "async_work_group_copy/int3/local_to_global";
  const auto status_with_stride = [&](int stride) {
    const std::string copy = "event_t event = 0; for (uint k = lid; k < count; k += size) vstore3(tile[at + k], 0, " +
                             formatted("(global int*)(data + start) + {} * k);", stride);
    const Faults faults{.rewrites = {{"event_t event = .*", copy}, {"wait_group_events.*", ""}}};
    return run_suite({"test_store", {name}, "pocl", faults}).statuses().at(name);
  };
  EXPECT_EQ(status_with_stride(4), Status::warn);
  EXPECT_EQ(status_with_stride(3), Status::fail);
}

TEST(StoreKernels, AreCleanUnderOclgrind) {
  if (!has_driver("oclgrind")) {
    GTEST_SKIP() << "Oclgrind is not installed";
  }
  const Outcome outcome =
      run_suite({.binary = "test_store",
                 .arguments = {"--verbose", "--level=exhaustive", "--isolate", "*/uchar2/*", "vstore3/uchar/*",
                               "--exclude=*opt_disable", "--exclude=*cl_1_2", "--exclude=*large"},
                 .driver = "oclgrind",
                 .environment = {"OCLGRIND_DATA_RACES=1", "OCLGRIND_UNIFORM_WRITES=1"}});
  EXPECT_EQ(outcome.exit_code, 0) << outcome.output;
  EXPECT_THAT(outcome.with(Status::pass), Not(IsEmpty()));
  EXPECT_THAT(outcome.output, Not(HasSubstr("Kernel:")));  // Each of its reports has this line.
}

}  // namespace
}  // namespace gauntlet::selftest
