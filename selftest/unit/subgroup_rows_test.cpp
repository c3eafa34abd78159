// The references of sub-group functions, and what the suite makes of a driver's mapping.
#include <gmock/gmock.h>

#include <cmath>

#include "families/collective/drive.h"
#include "families/collective/expectations.h"
#include "families/collective/source.h"
#include "selftest/unit/collective_rows.h"
#include "selftest/unit/devices.h"
#include "test_subgroup/area.h"

namespace gauntlet::selftest {
namespace {

using namespace collective;
using enum Scalar;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<double> worked_in_sub_group(std::string_view name, const WorkedCall& call, std::string_view variant = {}) {
  static const Rows rows = subgroup::rows();
  return results_of(row_in(rows, name, variant), call);
}

TEST(SubGroupReferences, InactiveItemsTakeNoPart) {
  const WorkedCall call{{i16}, {kNone, 5, kNone, -2, 4}};
  EXPECT_THAT(worked_in_sub_group("sub_group_non_uniform_scan_exclusive_min", call),
              ElementsAre(kNone, 32767, kNone, 5, -2));
  EXPECT_THAT(worked_in_sub_group("sub_group_non_uniform_reduce_mul", call), ElementsAre(kNone, -40, kNone, -40, -40));
  EXPECT_THAT(worked_in_sub_group("sub_group_clustered_reduce_add", call, "cluster4"),
              ElementsAre(kNone, 3, kNone, 3, 4));
  EXPECT_THAT(worked_in_sub_group("sub_group_broadcast_first", call), ElementsAre(kNone, 5, kNone, 5, 5));
  EXPECT_THAT(worked_in_sub_group("sub_group_elect", {{i32}, {kNone, 0, 0}}), ElementsAre(kNone, 1, 0));
  EXPECT_THAT(worked_in_sub_group("sub_group_non_uniform_any", {{i32}, {kNone, 0}}), ElementsAre(kNone, 0));
}

TEST(SubGroupReferences, AllEqualComparesFloatingValues) {
  EXPECT_THAT(worked_in_sub_group("sub_group_non_uniform_all_equal", {{f32}, {0.0, -0.0}}), Each(1));
  EXPECT_THAT(worked_in_sub_group("sub_group_non_uniform_all_equal", {{f32}, {NAN, NAN}}), Each(0));
  EXPECT_THAT(worked_in_sub_group("sub_group_non_uniform_all_equal", {{u8}, {3, kNone, 3}}), ElementsAre(1, kNone, 1));
}

TEST(SubGroupReferences, ShufflesOfFiveItemsOutOfEight) {
  const WorkedCall call{{u32}, {10, 11, 12, 13, 14}, {4, 4, 4, 4, 4}};
  EXPECT_THAT(worked_in_sub_group("sub_group_shuffle", call), Each(14));
  EXPECT_THAT(worked_in_sub_group("sub_group_shuffle_xor", call), ElementsAre(14, kNone, kNone, kNone, 10));
  EXPECT_THAT(worked_in_sub_group("sub_group_shuffle_up", call), ElementsAre(kNone, kNone, kNone, kNone, 10));
  EXPECT_THAT(worked_in_sub_group("sub_group_shuffle_down", call), ElementsAre(14, kNone, kNone, kNone, kNone));
  EXPECT_THAT(worked_in_sub_group("sub_group_rotate", call), ElementsAre(14, kNone, kNone, kNone, 10));
  EXPECT_THAT(worked_in_sub_group("sub_group_clustered_rotate", {call.type, call.x, {3, 3, 3, 3, 3}}, "cluster2"),
              ElementsAre(11, 10, 13, 12, kNone));
  EXPECT_THAT(worked_in_sub_group("sub_group_broadcast", {{f32, 2}, {1, 2, 3, 4}, {1, 1}}), ElementsAre(3, 4, 3, 4));
}

TEST(SubGroupReferences, Ballots) {
  EXPECT_THAT(worked_in_sub_group("sub_group_ballot", {{i32}, {kNone, 256}}),
              ElementsAre(kNone, kNone, kNone, kNone, 2, 0, 0, 0));
  const WorkedCall call{{u32, 4}, {0x186, 1, 0, 0, 0x186, 1, 0, 0}, {1, 0}};
  EXPECT_THAT(worked_in_sub_group("sub_group_inverse_ballot", call), ElementsAre(0, 1));
  EXPECT_THAT(worked_in_sub_group("sub_group_ballot_bit_extract", call), ElementsAre(1, 0));
  EXPECT_THAT(worked_in_sub_group("sub_group_ballot_bit_count", call), Each(3));
  EXPECT_THAT(worked_in_sub_group("sub_group_ballot_inclusive_scan", call), ElementsAre(0, 1));
  EXPECT_THAT(worked_in_sub_group("sub_group_ballot_exclusive_scan", call), ElementsAre(0, 0));
  EXPECT_THAT(worked_in_sub_group("sub_group_ballot_find_lsb", call), Each(1));
  EXPECT_THAT(worked_in_sub_group("sub_group_ballot_find_msb", call), Each(7));
  EXPECT_THAT(worked_in_sub_group("sub_group_ballot_find_msb", {call.type, {0x100, 0, 0, 0}}), ElementsAre(kNone));
  EXPECT_THAT(worked_in_sub_group("get_sub_group_lt_mask", call), ElementsAre(0, 0, 0, 0, 1, 0, 0, 0));
  EXPECT_THAT(worked_in_sub_group("get_sub_group_gt_mask", {call.type, {0, 0, 0, 0}, {}, {.max_size = 34}}),
              ElementsAre(0xfffffffe, 3, 0, 0));
}

// A device that only answers where each item of a group of 15 is, and keeps what it is asked to run.
class MappedDevice : public Launcher {
 public:
  using Mapping = Membership (*)(uint32_t local_id);
  std::vector<Launch> launches;
  std::string skipped;
  std::string failed;

  MappedDevice(std::string_view test, Mapping mapping, std::string_view variant = {}) : mapping_(mapping) {
    const Row row = row_in(subgroup::rows(), test, variant);
    const Shape& odd = *std::ranges::find(shapes(), "odd", &Shape::name);
    drive({row, {u32}, collective::situations().front(), odd}, capabilities_of(full_profile_device()), 1, *this);
  }

  KernelLimits limits() const final { return {.max_group_size = 256}; }
  void run(const Launch& launch) final { launches.push_back(launch); }
  void skip(size_t /*member*/, std::string reason) final { skipped = std::move(reason); }
  void fail(size_t /*member*/, std::string reason) final { failed = std::move(reason); }

  Bytes observe_companion(std::string_view /*suffix*/, const Launch& /*launch*/) final { return {8, 0, 0, 0}; }

  Bytes observe(const Launch& launch, size_t expectation) final {
    Bytes output = launch.expectations[expectation].expected;
    const size_t items = launch.range.global[0];
    for (size_t item = 0; item < items; ++item) {
      const Membership said = mapping_(item % launch.range.local[0]);
      store_lane(output, u32, item, said.id);
      store_lane(output, u32, items + item, said.rank);
      store_lane(output, u32, 2 * items + item, said.max_size);
    }
    return output;
  }

 private:
  Mapping mapping_;
};

Membership interleaved_backwards(uint32_t id) { return {id % 3, 4 - id / 3, 8}; }

TEST(SubGroupMapping, ExpectationsFollowAnyMapping) {
  const MappedDevice device("sub_group_scan_inclusive_add", interleaved_backwards);
  ASSERT_FALSE(device.launches.empty()) << device.failed;
  const Launch& launch = device.launches.front();
  const auto operand = [&](size_t item) { return load_lane(launch.buffers[kOperands].contents, u32, item); };
  ASSERT_EQ(launch.expectations.size(), 2);
  EXPECT_EQ(memberships_in(launch.expectations[0].expected)[7].rank, 2);
  EXPECT_EQ(load_lane(launch.expectations[1].expected, u32, 7),
            static_cast<uint32_t>(operand(13) + operand(10) + operand(7)));
}

TEST(SubGroupMapping, AnImpossibleOneFails) {
  const auto reason = [](MappedDevice::Mapping mapping) {
    return MappedDevice("sub_group_reduce_add", mapping).failed;
  };
  EXPECT_THAT(reason([](uint32_t id) { return Membership{0, id % 8, 8}; }), HasSubstr("both have"));
  EXPECT_THAT(reason([](uint32_t id) { return Membership{id / 8 * 2, id % 8, 8}; }), HasSubstr("gap"));
  EXPECT_THAT(reason([](uint32_t id) { return Membership{0, id + 1, 16}; }), HasSubstr("gap"));
  EXPECT_THAT(reason([](uint32_t id) { return Membership{0, id, 8}; }), HasSubstr("maximum size"));
}

TEST(SubGroupMapping, AShortFirstSubGroupFailsOneTestOnly) {
  const auto short_first = [](uint32_t id) { return Membership{id < 7 ? 0U : 1U, id < 7 ? id : id - 7, 8}; };
  EXPECT_THAT(MappedDevice("get_sub_group_id", short_first).failed, HasSubstr("sub-group 1 of 2 has 8"));
  EXPECT_EQ(MappedDevice("sub_group_reduce_add", short_first).failed, "");
  EXPECT_EQ(MappedDevice("get_sub_group_id", interleaved_backwards).failed, "");
}

TEST(SubGroupMapping, AClusterAboveTheMaximumSizeIsSkipped) {
  const MappedDevice device("sub_group_clustered_reduce_add", interleaved_backwards, "cluster16");
  EXPECT_THAT(device.skipped, HasSubstr("at least 16"));
  EXPECT_TRUE(device.launches.empty());
}

TEST(SubGroupMapping, AKernelThatStoresNothingIsExcusedOnlyByTooLargeACluster) {
  const auto nothing = [](uint32_t) { return Membership{UINT32_MAX, UINT32_MAX, UINT32_MAX}; };
  EXPECT_THAT(MappedDevice("sub_group_clustered_rotate", nothing, "cluster16").skipped, HasSubstr("at least 16"));
  EXPECT_THAT(MappedDevice("sub_group_clustered_rotate", nothing, "cluster8").failed, HasSubstr("recorded no"));
}

std::string source_in(const Row& row, const collective::Situation& situation) {
  return kernel_source({row, row.types.front(), situation, shapes().front()}, "k", capabilities_of(model_device()))
      .text();
}

TEST(SubGroupKernels, OnlyItsOwnTestAsksForTheSize) {
  for (const Row& row : subgroup::rows()) {
    EXPECT_EQ(row.source.find("get_sub_group_size") != std::string::npos, row.name == "get_sub_group_size") << row.name;
  }
}

TEST(SubGroupKernels, ItemsMeetAtABarrierBetweenABranchOfTheirOwnAndANonUniformFunction) {
  size_t branches = 0;
  for (const char* name : {"sub_group_elect", "sub_group_ballot", "sub_group_shuffle", "sub_group_broadcast_first"}) {
    const Row row = row_in(subgroup::rows(), name);
    for (const collective::Situation& situation : collective::situations()) {
      const std::string source = source_in(row, situation);
      const std::string before = source.substr(0, source.rfind(row.source));
      for (const char* branch : {"if (noise %", "if (noise /", "< noise"}) {
        if (const size_t at = before.rfind(branch); at != std::string::npos) {
          EXPECT_LT(before.find("sub_group_barrier", at), source.find(row.source, at)) << source;
          ++branches;
        }
      }
    }
  }
  EXPECT_GT(branches, 0);
}

}  // namespace
}  // namespace gauntlet::selftest
