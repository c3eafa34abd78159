// The inputs of sweeps, and their vectorised references.
#include <gmock/gmock.h>

#include <set>

#include "base/floating.h"
#include "families/expr/sweeping.h"
#include "families/memory/all_floats.h"
#include "kit/sweep_operands.h"
#include "selftest/unit/devices.h"
#include "selftest/unit/host_launcher.h"
#include "test_builtins_int/area.h"
#include "test_integer_ops/area.h"

namespace gauntlet::selftest {

namespace {

TEST(Sweep, MeetsEveryTupleInEveryWidth) {
  for (const int width : {1, 3, 16}) {
    const Sweep sweep{.operands = {{Scalar::i8, width}, {Scalar::u8, width}}, .result = {Scalar::i8, width}};
    std::vector<bool> met(65536);
    Tuples<int32_t> tuples;
    for (uint64_t first = 0; first < items_of(sweep) * sweep.result.stored_lanes(); first += kBlockLanes) {
      make_operands(sweep, first, tuples);
      for (size_t lane = 0; lane < kBlockLanes; ++lane) {
        if (width != 3 || lane % 4 != 3) {
          met.at((tuples.operands[0][lane] + 128) * 256 + tuples.operands[1][lane]) = true;
        }
      }
    }
    EXPECT_EQ(std::ranges::count(met, true), 65536) << width;
  }
}

// The scrambling is linear, so it is one to one if the 32 single bits stay independent.
TEST(Sweep, MeetsEvery32BitValue) {
  const Sweep sweep{.operands = {{Scalar::u32}}, .result = {Scalar::u32}};
  std::vector<uint32_t> basis;
  Tuples<int64_t> tuples;
  for (int bit = 0; bit < 32; ++bit) {
    make_operands(sweep, uint64_t{1} << bit, tuples);
    auto value = static_cast<uint32_t>(tuples.operands[0][0]);
    std::ranges::for_each(basis, [&](uint32_t other) { value = std::min(value, value ^ other); });
    ASSERT_NE(value, 0) << bit;
    basis.push_back(value);
  }
  EXPECT_EQ(items_of(sweep), uint64_t{1} << 32);
}

TEST(Sweep, AStepGivesTheKeysOfTheNextBlock) {
  const Sweep sweep{.operands = {{Scalar::i16, 8}, {Scalar::u16, 8}}, .result = {Scalar::i16, 8}};
  const KeySteps<int32_t> steps(sweep);
  for (uint64_t power = kBlockLanes; power <= uint64_t{1} << 32; power *= 2) {
    for (const uint64_t lane : {power - kBlockLanes, (3 * power - kBlockLanes) % (uint64_t{1} << 32)}) {
      std::array keys = keys_of<int32_t>(sweep, lane);
      steps.advance(keys, lane);
      EXPECT_EQ(keys, keys_of<int32_t>(sweep, lane + kBlockLanes)) << lane;
    }
  }
}

template <typename Number>
void check_fast_reference(const Overload& overload, const Sweep& sweep,
                          const std::function<void(Tuples<Number>&)>& fast) {
  Random random(1, overload.operation->name, overload.type.element);
  Tuples<Number> tuples{};
  for (size_t operand = 0; operand < overload.arity; ++operand) {
    const ValueSet& values = *overload.values[operand];
    std::ranges::generate(tuples.operands[operand],
                          [&] { return random.below(2) == 0 ? values.edges[random.below(7)] : values.draw(random); });
  }
  const Tuples<Number> drawn = tuples;
  fast(tuples);
  for (size_t lane = 0; lane < kBlockLanes; lane += 3) {
    Item item{};
    std::vector<uint64_t> used;
    bool is_replaced = false;
    for (size_t operand = 0; operand < overload.arity; ++operand) {
      item[operand].fill(wrapped(drawn.operands[operand][lane], overload.operands[operand].element));
      used.push_back(tuples.operands[operand][lane]);
      is_replaced |= tuples.operands[operand][lane] != drawn.operands[operand][lane];
    }
    const int index = static_cast<int>(lane) % overload.result.width;
    ASSERT_EQ(is_replaced, evaluate(*overload.operation, overload.lane(item, index)).domain != Domain::defined)
        << sweep.expression << overload.type.name();
    ASSERT_TRUE(!is_replaced || sweep.replaces_operands) << sweep.expression;
    ASSERT_TRUE(wrapped(sweep.judge(used, index).bits, sweep.result.element) ==
                wrapped(tuples.results[lane], sweep.result.element))
        << sweep.expression << " of " << overload.type.name() << " " << used.front() << ", " << used.back();
  }
}

TEST(Sweep, TheFastReferencesAreThePlainOnes) {
  for (const Operation& row : concatenated({integer_ops::rows, builtins_int::rows})) {
    for (const Scalar element : row.types) {
      for (const Overload& overload : overloads_of(row, element)) {
        if (overload.type.width <= 2 && sweeping_of(overload) != Sweeping::none) {
          const Sweep sweep = sweep_of(overload, 1);
          std::visit([&](const auto& fast) { check_fast_reference(overload, sweep, fast); }, sweep.evaluate);
        }
      }
    }
  }
}

// Asks the plain reference about every lane, which throws if the fast one differs. Returns their number.
size_t judge_lanes(const Kernel& kernel) {
  size_t lanes = 0;
  drive_on_host(kernel, 64, [&](const Launch& launch) {
    const Bytes& expected = launch.expectations.at(0).expected;
    const LateValues& late = launch.expectations.at(0).late_values.value();
    std::optional<UlpError> worst;
    late.store(0, expected.size());
    EXPECT_TRUE(late.are_right(0, expected, worst));
    for (size_t lane = 0; lane < launch.range.items(); ++lane, ++lanes) {
      launch.expectations.at(0).late_allowances(lane);
    }
  });
  return lanes;
}

TEST(Sweep, RoundsToHalfAsThePlainReferenceDoes) {
  const std::unique_ptr<Family> family = memory::all_floats_family();
  const Capabilities caps = capabilities_of(full_profile_device());
  size_t lanes = 0;
  for (size_t index = 0; index < family->size(); index += kWidths.size()) {
    for (uint64_t step = 0; step < 64; ++step) {
      lanes +=
          judge_lanes(family->emit({"k", {index}, caps, 1, {.items = {step * step << 20, 1}, .most_in_launch = 512}}));
    }
  }
  EXPECT_EQ(lanes, 5 * 64 * 512);
}

// Makes one byte after another wrong, and returns their number.
size_t spoil_bytes(const Kernel& kernel) {
  size_t spoilt = 0;
  drive_on_host(kernel, 64, [&](const Launch& launch) {
    const Expectation& expectation = launch.expectations.at(0);
    const LateValues& late = expectation.late_values.value();
    std::optional<UlpError> worst;
    late.store(0, expectation.expected.size());
    Bytes actual = expectation.expected;
    EXPECT_TRUE(late.are_right(2048, std::span(actual).subspan(2048), worst));
    for (size_t byte = 0; byte < actual.size(); byte += 511, ++spoilt) {
      actual[byte] ^= 1;
      EXPECT_FALSE(late.are_right(0, actual, worst)) << byte;
      actual[byte] ^= 1;
    }
  });
  return spoilt;
}

TEST(Sweep, ValuesThatAreNotStoredAreStillCompared) {
  const Capabilities caps = capabilities_of(full_profile_device());
  size_t spoilt = 0;
  for (const Operation& row : concatenated({integer_ops::rows, builtins_int::rows})) {
    if (row.types.empty() || std::ranges::count(row.widths, 4) == 0) {
      continue;
    }
    if (const Overload overload(row, row.forms.front(), {row.types.front(), 4});
        sweeping_of(overload) == Sweeping::all_values) {
      if (const Sweep sweep = sweep_of(overload, 1); !sweep.replaces_operands && items_of(sweep) > 4096) {
        spoilt += spoil_bytes(emit_sweep(sweep, {"k", {0}, caps, 1, {.items = {5000, 1}, .most_in_launch = 1024}}));
      }
    }
  }
  EXPECT_GT(spoilt, 200);
}

}  // namespace

}  // namespace gauntlet::selftest
