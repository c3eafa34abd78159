// The checks of atomic functions, against devices that are simulated on the host.
#include <gmock/gmock.h>

#include <cmath>
#include <utility>

#include "base/random.h"
#include "families/atomic/expectations.h"
#include "families/atomic/family.h"
#include "families/atomic/history.h"
#include "families/atomic/litmus_spec.h"
#include "families/atomic/sample.h"
#include "kit/kernel_builder.h"
#include "kit/numbers.h"
#include "model/check.h"
#include "model/compare.h"
#include "model/json.h"
#include "model/select.h"
#include "report/sightings.h"
#include "reproduce/reduce.h"
#include "test_atomics/area.h"

namespace gauntlet::atomic::selftest {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

bool has_order(std::vector<Change> changes, uint64_t initial, uint64_t final) {
  do {
    uint64_t value = initial;
    const auto follows = [&](const Change& change) { return std::exchange(value, change.to) == change.from; };
    if (std::ranges::all_of(changes, follows) && value == final) {
      return true;
    }
  } while (std::ranges::next_permutation(changes, {}, &Change::item).found);
  return false;
}

TEST(AtomicHistory, AgreesWithTryingEveryOrder) {
  Random random(1, "history", Scalar::u32);
  size_t right = 0;
  for (size_t trial = 0; trial < 3000; ++trial) {
    std::vector<Change> changes;
    for (size_t item = 0; item < 1 + trial % 5; ++item) {
      changes.push_back({random.below(3), random.below(3), item, 0, item});
    }
    const uint64_t final = random.below(3);
    const bool is_right = has_order(changes, 0, final);
    right += is_right ? 1 : 0;
    ASSERT_EQ(objection_to(changes, 0, final, Scalar::u32).empty(), is_right) << trial;
  }
  EXPECT_GT(right, 100);
}

TEST(AtomicHistory, SaysWhatIsWrong) {
  const auto objection = [](const std::vector<Change>& changes, uint64_t final) {
    return objection_to(changes, 0, final, Scalar::u32);
  };
  EXPECT_THAT(objection({{0, 1, 0, 0, 0}, {0, 1, 1, 0, 1}}, 1),
              HasSubstr("2 calls changed that value, though it was there once"));
  EXPECT_THAT(objection({{7, 8, 0, 0, 0}}, 8), HasSubstr("which no call left there"));
  EXPECT_THAT(objection({{0, 1, 0, 0, 0}}, 2), StartsWith("it ends as 2"));
  EXPECT_THAT(objection({{4, 5, 0, 0, 0}, {5, 4, 1, 0, 1}}, 0), HasSubstr("which no order of the calls leads to"));
  EXPECT_THAT(objection({{1, 2, 0, 0, 0}, {0, 1, 0, 1, 0}}, 2), HasSubstr("is older than"));
  EXPECT_EQ(objection({{1, 2, 0, 0, 0}, {0, 1, 1, 1, 1}}, 2), "");
}

struct Example {
  std::string_view test;
  Scalar type;
  double old;
  double a;
  double next;
};

TEST(AtomicRows, GiveTheValuesOfTheSpecification) {
  using enum Scalar;
  const Rows rows = atomics::rows();
  for (const auto& [test, type, old, a, next] :
       std::to_array<Example>({{"atomic_add", i32, INT32_MAX, 1, INT32_MIN},
                               {"atom_sub", u32, 1, 2, UINT32_MAX},
                               {"atomic_dec", u32, 0, 9, UINT32_MAX},
                               {"atom_inc", i64, -1, 9, 0},
                               {"atomic_min", i32, 1, -1, -1},
                               {"atomic_min", u32, 1, UINT32_MAX, 1},
                               {"atomic_fetch_max", i64, -5, -7, -5},
                               {"atomic_fetch_and", u32, 12, 10, 8},
                               {"atomic_fetch_or", u32, 12, 10, 14},
                               {"atomic_fetch_xor", u32, 12, 10, 6},
                               {"atomic_cmpxchg", i32, 0, 5, 5},
                               {"atomic_cmpxchg", i32, 1, 5, 1},
                               {"atomic_compare_exchange_weak", f32, -0.0, 5, -0.0},
                               {"atomic_fetch_add", f16, 2048, 1, 2048},
                               {"atomic_fetch_add", f32, -0.0, 0, 0},
                               {"atomic_fetch_sub", f64, 1, 2.5, -1.5},
                               {"atomic_fetch_min", f32, NAN, 3, 3},
                               {"atomic_fetch_max", f32, 3, NAN, 3}})) {
    const auto number = [scalar = type](double value) {
      return is_floating(scalar) ? from_real(value, scalar) : static_cast<Wide>(value);
    };
    const auto row = std::ranges::find_if(rows, [name = test, scalar = type](const Row& one) {
      return one.name == name && std::ranges::count(one.types, scalar) != 0;
    });
    EXPECT_TRUE(wrapped(row->effect.next({type, number(old), number(a), 0}), type) == number(next)) << test;
  }
}

enum class Defect : uint8_t { none, lost_update, stray_write, calls_reversed };

// Takes the script's steps in a random order that keeps each work-item's, and gives the check's verdict.
Result simulated(const CaseSpec& spec, Round round, Defect defect) {
  const Script script = script_of(spec, {fitted_range(spec.shape, {{64, 64, 64}, 64, 128}), round, 0, 1, true});
  Launch launch;
  add_case(launch, spec, script, 0, Fence::both_ends);
  Bytes after = launch.buffers.front().contents;
  const std::span<uint8_t> output = std::span(after).subspan(kGuardBytes);
  Random random(1, "order", spec.type);
  std::vector<Step> steps = script.steps;
  for (size_t place = 1; place < steps.size(); ++place) {
    std::swap(steps[place], steps[random.below(place + 1)]);
  }
  std::ranges::stable_sort(steps, {},
                           [&](const Step& step) { return defect == Defect::calls_reversed ? ~step.call : step.call; });
  bool has_struck = false;
  for (const Step& step : steps) {
    const uint64_t old = load_lane(output, spec.type, step.lane);
    const uint64_t next = next_bits(spec, old, step);
    const bool is_lost = defect == Defect::lost_update && next != old && !std::exchange(has_struck, true);
    store_lane(output, spec.type, step.lane, is_lost ? old : next);
    if (const Use use = spec.situation.use; spec.stores_results()) {
      store_lane(output, spec.type, script.result_lane(step),
                 use == Use::balance      ? next - old
                 : use == Use::compared   ? static_cast<uint64_t>(old == step.a)
                 : use == Use::bit_tested ? static_cast<uint64_t>((old & step.a) != 0)
                                          : old);
    }
  }
  output.front() ^= defect == Defect::stray_write ? 1 : 0;
  if (defect == Defect::lost_update && !has_struck) {
    return {.status = Status::skip};
  }
  Result result;
  ThreadPool threads(1);
  compare(launch.expectations.front(), launch.buffers.front().contents, after, result, threads);
  return result;
}

TEST(AtomicChecks, TakeAnyOrderAndRefuseEachDefect) {
  size_t turn = 0;
  for (const Row& row : atomics::rows()) {
    for (const auto& [spec, level] : cases_of(row, kFirstRelease)) {
      if (level == Level::exhaustive || ++turn % 11 != 0) {
        continue;
      }
      const Round round = kRounds[turn % kRounds.size()];
      SCOPED_TRACE(row.name + ' ' + std::string(spec.situation.name) + ' ' + std::to_string(turn));
      EXPECT_EQ(simulated(spec, round, Defect::none).message, "");
      EXPECT_THAT(simulated(spec, round, Defect::stray_write).message, StartsWith("stray write"));
      if (spec.stores_results() && spec.situation.operand == Operand::own) {
        EXPECT_NE(simulated(spec, round, Defect::lost_update).status, Status::pass);
      }
      if (spec.stores_results() && spec.situation.name == "twice" && row.effect.pattern == Pattern::any) {
        EXPECT_EQ(simulated(spec, round, Defect::calls_reversed).status, Status::fail);
      }
    }
  }
}

TEST(LitmusTests, RuleOutWhatTheSpecificationDoes) {
  for (const Litmus& test : atomics::litmus_tests()) {
    std::vector<Outcome> outcomes = outcomes_of(test, true);
    std::erase_if(outcomes, [](const Outcome& outcome) { return outcome.kind != Sighting::Kind::forbidden; });
    EXPECT_EQ(std::ranges::count(outcomes, test.forbidden, &Outcome::values), 1) << test.name;
    // A relaxed twin allows what is forbidden, so that must not include a breach of coherence.
    EXPECT_TRUE(outcomes.size() == 1 || test.needs == Strength::coherence) << test.name;
  }
}

// In one launch only, one instance of message passing sees the flag and not the message.
class RarelyWeakDevice : public Device {
 public:
  explicit RarelyWeakDevice(size_t weak_launch) : weak_launch_(weak_launch) {}

  std::string build(const ProgramSource& /*source*/) override { return ""; }
  KernelLimits choose_kernel(const std::string& /*name*/) override { return {.max_group_size = 64}; }

  Outputs run(const Launch& launch) override {
    const Expectation& output = launch.expectations.front();
    buffer_ = launch.buffers.front().contents;
    const std::span<uint8_t> lanes = std::span(buffer_).subspan(output.offset, output.expected.size());
    std::ranges::fill(lanes, 1);
    if (++launches == weak_launch_) {
      store_lane(lanes, Scalar::u32, lanes.size() / sizeof(uint32_t) - 1, 0);
    }
    return {buffer_};
  }

  size_t launches = 0;

 private:
  size_t weak_launch_;
  Bytes buffer_;
};

Result message_passing_on(RarelyWeakDevice& device, Strength strength) {
  const Litmus test = atomics::litmus_tests().front();
  const Discipline discipline{"", Discipline::Means::orders, strength};
  const Climate calm{"", false, 1};
  Launch launch{.repeats = 10};
  add_output(launch, litmus_output({test, Scalar::u32, Space::global, discipline, Scope::device, calm}, 100));
  CheckingLauncher launcher(device, "k", std::array{std::string("case")});
  launcher.run(launch);
  return Json(launcher.finish("").front()).get<Result>();
}

TEST(LitmusTests, FailForOneForbiddenOutcome) {
  RarelyWeakDevice device(7);
  Result result = message_passing_on(device, Strength::acquire_release);
  EXPECT_EQ(result.message, "forbidden outcome: r0=1 r1=0, first in instance 99");
  EXPECT_EQ(device.launches, 7);
  EXPECT_THAT(sightings_text(result.sightings),
              testing::ContainsRegex("r0=1 r1=0 +1  forbidden\n +r0=1 r1=1 +699  in turn"));
  result.rerun = Status::pass;
  EXPECT_FALSE(result.is_flake());
}

TEST(LitmusTests, CountReorderingInARelaxedTwin) {
  RarelyWeakDevice device(7);
  const Result result = message_passing_on(device, Strength::coherence);
  EXPECT_EQ(result.status, Status::pass);
  EXPECT_EQ(device.launches, 10);
  EXPECT_THAT(sightings_summary({{"twin", result.sightings}}), HasSubstr("1 of 1 relaxed twin saw reordering"));
}

// A run has two launches of this case, and so would never get to the twentieth.
TEST(LitmusTests, GetAReproducerWhetherOrNotTheyFailAgain) {
  Catalogue catalogue;
  catalogue.add([] { return family_of(atomics::litmus_tests()); });
  const CaseId id =
      select_cases(catalogue, {.patterns = {"litmus_message_passing/uint/global.acq_rel.work_group.calm"}}).cases.at(0);
  const Settings settings{model_device()};
  for (const size_t weak_launch : {20, 0}) {
    RarelyWeakDevice device(weak_launch);
    Probe probe(device, settings, 1);
    const Result failure{.status = Status::fail, .checked_lanes = 1, .is_racy = true};
    const Trial trial = reduce(catalogue, {{id}}, id, failure, probe).value().trial;
    EXPECT_EQ(trial.result.status, Status::fail);
    EXPECT_EQ(trial.result.sightings.empty(), weak_launch == 0);
    EXPECT_EQ(trial.reproducer.launch.value().repeats, 2 * kRerunPersistence * kRerunPersistence);
  }
}

}  // namespace
}  // namespace gauntlet::atomic::selftest
