// The references and inputs of collectives and barriers, and the shapes that they run in.
#include <gmock/gmock.h>

#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <set>

#include "families/collective/drive.h"
#include "families/collective/family.h"
#include "families/collective/references.h"
#include "families/collective/source.h"
#include "selftest/unit/collective_rows.h"
#include "selftest/unit/host_launcher.h"
#include "test_workgroup/area.h"

namespace gauntlet::selftest {
namespace {

using namespace collective;
using enum Scalar;
using testing::ElementsAre;
using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

std::vector<double> worked(std::string_view name, const WorkedCall& call, std::string_view variant = {}) {
  return results_of(row_in(workgroup::rows(), name, variant), call);
}

TEST(WorkGroupReferences, TheSpecificationsScans) {
  const WorkedCall call{{i32}, {3, 1, 7, 0, 4, 1, 6, 3}};
  EXPECT_THAT(worked("work_group_scan_inclusive_add", call), ElementsAre(3, 4, 11, 11, 15, 16, 22, 25));
  EXPECT_THAT(worked("work_group_scan_exclusive_add", call), ElementsAre(0, 3, 4, 11, 11, 15, 16, 22));
  EXPECT_THAT(worked("work_group_reduce_add", call), testing::Each(25));
}

TEST(WorkGroupReferences, Identities) {
  EXPECT_THAT(worked("work_group_scan_exclusive_min", {{f16}, {2, -1, 5}}), ElementsAre(INFINITY, 2, -1));
  EXPECT_THAT(worked("work_group_scan_exclusive_max", {{f32}, {-2, -3}}), ElementsAre(-INFINITY, -2));
  EXPECT_THAT(worked("work_group_scan_exclusive_min", {{u32}, {7, 1}}), ElementsAre(UINT32_MAX, 7));
  EXPECT_THAT(worked("work_group_scan_exclusive_max", {{i8}, {-7, 1}}), ElementsAre(-128, -7));
  EXPECT_THAT(worked("work_group_scan_exclusive_mul", {{f64}, {-2, 3, 5}}), ElementsAre(1, -2, -6));
  EXPECT_THAT(worked("work_group_scan_exclusive_and", {{i64}, {6, 3, 0}}), ElementsAre(-1, 6, 2));
  EXPECT_THAT(worked("work_group_scan_exclusive_logical_and", {{i32}, {2, 0, 1}}), ElementsAre(1, 1, 0));
  EXPECT_THAT(worked("work_group_scan_exclusive_logical_xor", {{i32}, {2, 4, 1}}), ElementsAre(0, 1, 0));
}

TEST(WorkGroupReferences, OnlyNarrowIntegersMayHaveIntsIdentity) {
  const Row row = row_in(workgroup::rows(), "work_group_scan_exclusive_min");
  EXPECT_EQ(row.leeway.other_first_result(u16), Outcome{INT32_MAX});
  for (const Type type : core_types()) {
    EXPECT_EQ(row.leeway.other_first_result(type.element), Outcome{});
  }
}

TEST(WorkGroupReferences, VotesAndMoves) {
  EXPECT_THAT(worked("work_group_all", {{i32}, {2, 4}}), ElementsAre(1, 1));
  EXPECT_THAT(worked("work_group_all", {{i32}, {2, 0}}), ElementsAre(0, 0));
  EXPECT_THAT(worked("work_group_any", {{i32}, {0, -1}}), ElementsAre(1, 1));
  const WorkedCall call{{i32}, {10, 11, 12, 13, 14}, {1, 1, 1, 1, 1}};
  EXPECT_THAT(worked("work_group_broadcast", call, "2d"), testing::Each(11));
  EXPECT_THAT(worked("work_group_broadcast", call, "2d.last"), testing::Each(14));
  EXPECT_THAT(worked("barrier_exchange", call, "local"), ElementsAre(11, 10, 14, 13, 12));
  EXPECT_THAT(worked("barrier_ring", call, "local"), ElementsAre(12, 13, 14, 10, 11));
  EXPECT_THAT(worked("barrier_relay", call, "both"), ElementsAre(12, 11, 10, 14, 13));
}

// Floating values are whole multiples of 2^-1074, so they are held as integers with that unit.
Big unit_of(Scalar scalar) { return Big(1) << (is_floating(scalar) ? 1074 : 0); }

// An infinity comes out as the power of two above the largest finite value, which keeps the order.
Big exact(uint64_t bits, Scalar scalar) {
  const int width = bits_of(scalar);
  const bool is_negative = is_signed(scalar) && (bits >> (width - 1)) != 0;
  if (!is_floating(scalar)) {
    return Big(bits) - (is_negative ? Big(1) << width : Big(0));
  }
  const int fraction_bits = info(scalar).fraction_bits;
  const int exponents = 1 << (width - 1 - fraction_bits);
  const int exponent = static_cast<int>(bits >> fraction_bits) % exponents;
  const Big significand = Big(bits) % (Big(1) << fraction_bits) + (Big(exponent != 0 ? 1 : 0) << fraction_bits);
  const Big value = significand << (std::max(exponent, 1) - (exponents / 2 - 1) - fraction_bits + 1074);
  return is_negative ? -value : value;
}

Big combined(std::string_view name, const Big& left, const Big& right, Scalar scalar) {
  const std::map<std::string_view, std::function<Big()>> operations{
      {"add", [&] { return left + right; }},
      {"mul", [&] { return left * right / unit_of(scalar); }},
      {"min", [&] { return left < right ? left : right; }},
      {"max", [&] { return left < right ? right : left; }},
      {"and", [&] { return left & right; }},
      {"or", [&] { return left | right; }},
      {"xor", [&] { return left ^ right; }},
      {"logical_and", [&] { return Big(left != 0 && right != 0 ? 1 : 0); }},
      {"logical_or", [&] { return Big(left != 0 || right != 0 ? 1 : 0); }},
      {"logical_xor", [&] { return Big((left != 0) != (right != 0) ? 1 : 0); }},
  };
  const Big result = operations.at(name)();
  return is_signed(scalar) ? result : result % (Big(1) << bits_of(scalar));
}

// Nothing here rounds, or wraps a signed value, so an input that makes the reference do either is caught too.
void check_scan(const Operator& operation, Scalar scalar, const std::vector<uint64_t>& operands) {
  const Call call{.type = {scalar}, .active = std::vector<bool>(operands.size(), true), .x = operands};
  const std::vector<Outcome> results = folded(Fold::scan_inclusive, operation)(call);
  Big total = exact(operands.front(), scalar);
  for (size_t rank = 1; rank < operands.size(); ++rank) {
    total = combined(operation.name, total, exact(operands[rank], scalar), scalar);
    ASSERT_TRUE(exact(results[rank].value_or(0), scalar) == total) << operation.name << " of " << name_of(scalar);
  }
}

TEST(WorkGroupReferences, FoldsAgreeWithBigIntegersInTheWorstOrders) {
  constexpr size_t kSize = 19;
  for (const Operator* operation :
       {&kAdd, &kMin, &kMax, &kMul, &kAnd, &kOr, &kXor, &kLogicalAnd, &kLogicalOr, &kLogicalXor}) {
    const Inputs& inputs = *operation->inputs;
    for (const Type type : fold_row({.types = core_types() + narrow_types()}, Fold::reduce, *operation).types) {
      const Scalar scalar = type.element;
      Random random(1, operation->name, scalar);
      for (size_t turn = 0; turn < inputs.fixed.size() + 4; ++turn) {
        std::vector<uint64_t> operands = draw(inputs, inputs.turn(turn, kSize, random), kSize, 0, {scalar}, random);
        check_scan(*operation, scalar, operands);
        std::ranges::sort(operands);  // The positive values first, and then the negative ones.
        check_scan(*operation, scalar, operands);
        std::ranges::reverse(operands);
        check_scan(*operation, scalar, operands);
      }
    }
  }
}

TEST(CollectiveInputs, SumsLeaveRoomForRepeats) {
  for (const Scalar scalar : {i8, i32, f16, f32}) {
    Random random(1, "repeats", scalar);
    for (size_t turn = 0; turn < kSummable.fixed.size(); ++turn) {
      std::vector<uint64_t> once = draw(kSummable, kSummable.turn(turn, 5, random), 5, 0, {scalar, 3}, random);
      std::vector<uint64_t> thrice = once + once + once;
      std::ranges::sort(thrice);
      check_scan(kAdd, scalar, thrice);
    }
  }
}

TEST(CollectiveInputs, AnOutlierVisitsEveryPosition) {
  constexpr size_t kSize = 65;
  Random random(1, "outliers", i64);
  std::set<size_t> highest_at;
  for (size_t turn = kOrdered.fixed.size(); turn < kOrdered.turns(kSize); turn += 2) {
    const std::vector<uint64_t> operands = draw(kOrdered, kOrdered.turn(turn, kSize, random), kSize, 0, {u64}, random);
    const auto highest = std::ranges::max_element(operands);
    EXPECT_EQ(std::ranges::count(operands, *highest), 1);
    highest_at.insert(highest - operands.begin());
  }
  EXPECT_EQ(highest_at.size(), kSize);
  EXPECT_EQ(kOrdered.turn(kOrdered.turns(4096) - 1, 4096, random).position, 4095);
}

bool is_given_infinities(Scalar scalar, const DeviceFacts& device) {
  bool found = false;
  HostLauncher launcher(2, [&](const Launch& launch) {
    for (size_t item = 0; item < launch.range.items(); ++item) {
      found |= std::isinf(floating_value(load_lane(launch.buffers[kOperands].contents, scalar, item), scalar));
    }
  });
  const Row row = row_in(workgroup::rows(), "work_group_reduce_max");
  drive({row, {scalar}, collective::situations().front(), shapes().front()}, capabilities_of(device), 1, launcher);
  return found;
}

TEST(CollectiveInputs, EachFloatingTypeHasInfinitiesByItsOwnConfiguration) {
  constexpr uint64_t kRoundToZero = 8;
  DeviceFacts plain_half = model_device();
  plain_half.half_fp_config = kRoundToZero;
  EXPECT_FALSE(is_given_infinities(f16, plain_half));
  EXPECT_TRUE(is_given_infinities(f32, plain_half));
  DeviceFacts plain_float = model_device();
  plain_float.profile = "EMBEDDED_PROFILE";
  plain_float.single_fp_config = kRoundToZero;
  EXPECT_TRUE(is_given_infinities(f16, plain_float));
  EXPECT_FALSE(is_given_infinities(f32, plain_float));
  EXPECT_TRUE(is_given_infinities(f64, plain_float));
}

TEST(Shapes, ShrinkToAnyLimits) {
  for (const Shape& shape : shapes()) {
    for (const RangeLimits limits : {RangeLimits{{1, 1, 1}, 1, 1000}, RangeLimits{{16, 4, 2}, 24, 50}}) {
      const Range range = fitted_range(shape, limits);
      EXPECT_TRUE(std::ranges::equal(range.local, limits.extents, std::less_equal{})) << shape.name;
      EXPECT_LE(volume(range.local), limits.group_items) << shape.name;
      EXPECT_LE(volume(range.global), limits.launch_items) << shape.name;
    }
  }
}

TEST(Shapes, ARaggedPlaneHasSmallerLastGroups) {
  const std::vector<CallGroup> groups = work_groups_of({.dimensions = 2, .global = {3, 3, 1}, .local = {2, 2, 1}});
  ASSERT_EQ(groups.size(), 4);
  EXPECT_THAT(groups[0].items, ElementsAre(0, 1, 3, 4));
  EXPECT_THAT(groups[1].items, ElementsAre(2, 5));
  EXPECT_THAT(groups[2].items, ElementsAre(6, 7));
  EXPECT_THAT(groups[3].items, ElementsAre(8));
}

TEST(WorkGroupCases, ExclusiveScansRunQuickForEveryTypeInTwoGroupsOf32) {
  const std::unique_ptr<Family> family = family_of({row_in(workgroup::rows(), "work_group_scan_exclusive_max")});
  std::set<Scalar> quick;
  for (size_t index = 0; index < family->size(); ++index) {
    if (const Case one = family->describe(index); one.level == Level::quick && one.variant.name() == "two_of_32") {
      quick.insert(one.type.element);
    }
  }
  EXPECT_EQ(quick.size(), kScalarInfo.size());
}

TEST(WorkGroupCases, OnlyThoseOfCharAndShortMayBeRefused) {
  const std::unique_ptr<Family> family = family_of({row_in(workgroup::rows(), "work_group_scan_exclusive_add")});
  for (size_t index = 0; index < family->size(); ++index) {
    const Case one = family->describe(index);
    EXPECT_EQ(one.leniency == Leniency::refusal, one.type.bytes() < 4 && one.type.element != f16) << one.name();
  }
}

}  // namespace
}  // namespace gauntlet::selftest
