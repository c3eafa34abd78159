// Narrowing trouble down, on a driver that is a function and a clock that is a number.
#include "run/bisect.h"

#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "base/random.h"
#include "run/subsets.h"

namespace gauntlet::selftest {
namespace {

using testing::IsEmpty;
using testing::SizeIs;
using Cases = std::set<CaseId>;

constexpr Seconds kLimit{120};
constexpr Seconds kUsualTimeOfCase{0.01};

// It strikes a program, or a kernel, that holds all of some cases and enough others.
struct Defect {
  Cases cases;
  Status status = Status::crash;
  bool is_in_build = true;
  size_t fewest_cases = 0;
  int times = -1;              // How often it strikes, if not always.
  bool takes_any_two = false;  // Of its cases, or one of them twice.
  Seconds delay{0};
};

class FakeBench : public Bench {
 public:
  std::vector<Defect> defects;
  std::map<CaseId, Seconds> slow_cases;
  Seconds time_of_case = kUsualTimeOfCase;
  size_t most_launches = SIZE_MAX;   // In one attempt.
  Cases selected;                    // All, if it is empty.
  size_t most_in_kernel = SIZE_MAX;  // The device's limit.
  std::map<CaseId, size_t> long_sources;
  std::set<CaseId> heavy_family;  // The others are of another one.
  bool crashes_at_end = false;    // Once, after the last kernel.
  std::string timeout_message = "timeout";
  Seconds now{0};

  Seconds limit() const override { return kLimit; }
  std::optional<Trouble> trouble_of_control(const Batch& /*batch*/) override { return std::nullopt; }
  bool has_one_source(const Batch& /*batch*/) const override { return false; }
  Attempt await(Overdue& rest) override { return rest.outcome(); }
  bool fits(const Fusion& cases) const override { return cases.size() <= most_in_kernel; }
  uint64_t cost(std::span<const Fusion> kernels) const override {
    return cases_in({kernels.begin(), kernels.end()}).size();
  }
  bool are_of_one_family(CaseId one, CaseId other) const override {
    return heavy_family.contains(one) == heavy_family.contains(other);
  }
  size_t source_bytes(const Batch& batch) const override {
    size_t bytes = 0;
    for (const CaseId id : cases_in(batch)) {
      bytes += long_sources.contains(id) ? long_sources.at(id) : 1;
    }
    return bytes;
  }
  bool is_selected(CaseId id) const override { return selected.empty() || selected.contains(id); }
  bool wants_rerun(CaseId id, Status /*status*/) const override { return is_selected(id); }
  bool is_away(CaseId /*id*/) const override { return false; }

  Attempt attempt(const Batch& batch, Seconds least_patience) override {
    Attempt whole = to_the_end(batch);
    const Seconds patience = std::max(least_patience, kSlack * kUsualTimeOfCase * (cases_in(batch).size() + 8));
    if (whole.longest_step <= patience) {
      now += whole.longest_step;
      return whole;
    }
    Attempt overdue{.trouble = {{Status::timeout}}, .is_overdue = true};
    if (whole.trouble) {
      overdue.was_built = whole.was_built;
      overdue.finished_kernels = whole.finished_kernels;
    }
    overdue.rest = std::make_unique<Later>(std::move(whole), now);
    now += patience;
    return overdue;
  }

  // Four kernels of 32 cases.
  static Batch whole() {
    Batch batch(4, Fusion(32));
    for (size_t kernel = 0; kernel < batch.size(); ++kernel) {
      std::iota(batch[kernel].begin(), batch[kernel].end(), kernel * 32);
    }
    return batch;
  }

  Settled settle() {
    const Batch batch = whole();
    Settlement settlement(batch, *this);
    std::optional<Settled> settled;
    while (!settled) {
      settled = settlement.conclude(*this);
    }
    const Cases culprits = charged(*settled);
    for (const CaseId id : cases_in(batch)) {
      EXPECT_TRUE(!is_selected(id) || culprits.contains(id) || settled->results.contains(id)) << id;
    }
    return std::move(*settled);
  }

  static Cases charged(const Settled& settled) {
    Cases all;
    for (const Blame& blame : settled.blames) {
      if (blame.cause == Blame::Cause::each_case || blame.cause == Blame::Cause::cases_together) {
        all.insert(blame.cases.begin(), blame.cases.end());
      }
    }
    return all;
  }

 private:
  class Later : public Overdue {
   public:
    Later(Attempt whole, Seconds& now) : end_(now + whole.longest_step), whole_(std::move(whole)), now_(now) {}

    bool has_ended() const override { return now_ >= end_; }
    Attempt outcome() override {
      now_ = std::max(now_, end_);
      return std::move(whole_);
    }

   private:
    Seconds end_;
    Attempt whole_;
    Seconds& now_;
  };

  std::optional<Trouble> strike(const std::vector<CaseId>& cases, bool is_build, Seconds& time) {
    const Cases present(cases.begin(), cases.end());
    for (Defect& defect : defects) {
      const bool is_met = defect.takes_any_two
                              ? std::ranges::count_if(cases, [&](CaseId id) { return defect.cases.contains(id); }) > 1
                              : std::ranges::includes(present, defect.cases);
      if (defect.is_in_build == is_build && is_met && cases.size() >= defect.fewest_cases && defect.times != 0) {
        --defect.times;
        time += defect.delay;
        return Trouble{defect.status,
                       defect.status == Status::timeout ? timeout_message : std::string(name_of(defect.status))};
      }
    }
    return std::nullopt;
  }

  Attempt to_the_end(const Batch& batch) {
    Attempt attempt;
    attempt.trouble = strike(cases_in(batch), true, attempt.longest_step);
    if (!std::ranges::all_of(batch, [&](const Fusion& cases) { return fits(cases); })) {
      attempt.trouble = {Status::fail, "fail"};
    }
    for (const CaseId id : cases_in(batch)) {
      attempt.longest_step += slow_cases.contains(id) ? slow_cases[id] : time_of_case;
    }
    if (attempt.longest_step >= kLimit) {
      attempt.trouble = {Status::timeout};
    }
    attempt.was_built = !attempt.trouble;
    for (size_t kernel = 0; kernel < batch.size() && !attempt.trouble; ++kernel) {
      attempt.trouble = kernel == most_launches ? Trouble{Status::error, "tired"}
                                                : strike(batch[kernel], false, attempt.longest_step);
      if (!attempt.trouble) {
        attempt.finished_kernels.emplace_back(batch[kernel].size(), Result{.checked_lanes = batch[kernel].size()});
      }
    }
    if (std::exchange(crashes_at_end, false)) {
      attempt.trouble = {Status::crash};
    }
    attempt.longest_step = attempt.has_timeout() ? kLimit : attempt.longest_step;
    return attempt;
  }
};

constexpr std::array kTroubles{Status::fail, Status::crash, Status::timeout, Status::error};

auto is_blame(Blame::Cause cause, Status status) {
  return testing::AllOf(testing::Field(&Blame::cause, cause),
                        testing::Field(&Blame::trouble, testing::Field(&Trouble::status, status)));
}

TEST(Bisection, ChargesExactlyTheCasesWithTroubleHoweverMany) {
  Random random(1, "bisection", {});
  for (int round = 0; round < 80; ++round) {
    FakeBench bench;
    Cases bad;
    for (size_t count = 1 + random.below(round % 8 == 0 ? 128 : 8); count > 0; --count) {
      const auto id = static_cast<CaseId>(random.below(128));
      bad.insert(id);
      bench.defects.push_back({{id}, kTroubles.at(random.below(4)), random.below(2) == 0});
    }
    const Settled settled = bench.settle();
    EXPECT_EQ(FakeBench::charged(settled), bad) << round;
    EXPECT_THAT(settled.blames, testing::Each(testing::Field(&Blame::cause, Blame::Cause::each_case))) << round;
  }
}

// Case 0 is always wrong, and case 1 loses a race when the program runs again for case 0's sake.
TEST(Bisection, KeepsARaceThatIsLostInASecondTry) {
  class RacyBench : public FakeBench {
    Attempt attempt(const Batch& batch, Seconds least_patience) override {
      Attempt attempt = FakeBench::attempt(batch, least_patience);
      attempt.finished_kernels[0][0].status = Status::fail;
      if (++attempts_ == 2) {
        attempt.finished_kernels[0][1] = {.status = Status::fail, .is_racy = true};
      }
      return attempt;
    }
    int attempts_ = 0;
  };
  const Result result = RacyBench().settle().results.at(1);
  EXPECT_EQ(result.status, Status::fail);
  EXPECT_TRUE(result.passed_again());
  EXPECT_FALSE(result.is_flake());
}

TEST(Bisection, ChargesCasesThatFailTogetherAndNoOthers) {
  Random random(1, "together", {});
  for (int round = 0; round < 160; ++round) {
    const bool is_in_build = random.below(2) == 0;
    Defect defect{{}, kTroubles.at(round % 4), is_in_build};
    for (const size_t count = 2 + random.below(2); defect.cases.size() < count;) {
      defect.cases.insert(is_in_build ? random.below(128) : 64 + random.below(32));
    }
    FakeBench bench;
    bench.defects = {defect};
    const Settled settled = bench.settle();
    EXPECT_THAT(settled.blames, testing::ElementsAre(is_blame(Blame::Cause::cases_together, defect.status))) << round;
    EXPECT_EQ(FakeBench::charged(settled), defect.cases) << round;
  }
}

TEST(Bisection, TwoCasesOfOneKindAreNotTakenForSize) {
  for (const Cases& pair : {Cases{5, 100}, Cases{0, 1}, Cases{4, 5}, Cases{5, 6}}) {
    for (const Status status : kTroubles) {
      for (const Cases& selected : {Cases{}, pair}) {
        FakeBench bench;
        bench.defects = {{.cases = pair, .status = status, .takes_any_two = true}};
        bench.selected = selected;
        EXPECT_EQ(FakeBench::charged(bench.settle()), pair) << name_of(status);
      }
    }
  }
}

TEST(Bisection, TwoLongSourcesAreTakenForSize) {
  FakeBench bench;
  bench.defects = {{.cases = {4, 5}, .status = Status::fail, .takes_any_two = true}};
  bench.long_sources = {{4, 50}, {5, 50}};
  EXPECT_THAT(bench.settle().blames, testing::ElementsAre(is_blame(Blame::Cause::size, Status::fail)));
}

TEST(Bisection, ManyLightCasesOfAnotherFamilyDoNotRuleOutSize) {
  FakeBench bench;
  bench.heavy_family = {4, 5};
  bench.defects = {{.cases = bench.heavy_family, .status = Status::fail, .takes_any_two = true}};
  EXPECT_THAT(bench.settle().blames, testing::ElementsAre(is_blame(Blame::Cause::size, Status::fail)));
}

TEST(Bisection, ACaseWithAnyFewNeighboursIsNotTakenForSize) {
  for (const Status status : kTroubles) {
    FakeBench bench;
    bench.defects = {{{40}, status, true, 4}};
    EXPECT_THAT(bench.settle().blames, testing::ElementsAre(is_blame(Blame::Cause::crowd, status)));
  }
}

TEST(Bisection, CopiesKeepToTheLimitsOfTheDevice) {
  FakeBench bench;
  bench.most_in_kernel = 32;
  bench.defects = {{{2, 30}, Status::fail}};
  EXPECT_EQ(FakeBench::charged(bench.settle()), (Cases{2, 30}));
}

TEST(Bisection, ACulpritHidesNoPair) {
  FakeBench bench;
  bench.defects = {{{5}}, {{20, 100}}};
  EXPECT_EQ(FakeBench::charged(bench.settle()), (Cases{5, 20, 100}));
}

TEST(Bisection, TheRerunOfAPairChargesItWhateverItsNeighboursDo) {
  FakeBench bench;
  bench.defects = {{{1, 2}}, {{2, 30}}};
  bench.selected = {2, 30};
  EXPECT_EQ(FakeBench::charged(bench.settle()), bench.selected);
}

TEST(Bisection, SizeIsChargedToNoCase) {
  for (const size_t fewest : {2, 3, 5, 17, 32, 33, 100, 128}) {
    for (const Status status : kTroubles) {
      FakeBench bench;
      bench.defects = {{{}, status, fewest > 32 || status != Status::crash, fewest}};
      EXPECT_THAT(bench.settle().blames,
                  testing::AllOf(testing::Not(IsEmpty()), testing::Each(is_blame(Blame::Cause::size, status))))
          << fewest << ' ' << name_of(status);
    }
  }
}

TEST(Bisection, ACrashOfSizeIsNotHiddenByALowerLimit) {
  FakeBench bench;
  bench.defects = {{{}, Status::crash, true, 100}, {{}, Status::fail, true, 20}};
  EXPECT_THAT(bench.settle().blames, testing::Contains(is_blame(Blame::Cause::size, Status::crash)));
}

TEST(Bisection, TroubleThatDoesNotComeAgainIsChance) {
  for (const Status status : kTroubles) {
    for (const bool is_in_build : {true, false}) {
      FakeBench bench;
      bench.defects = {{{40}, status, is_in_build, 0, 1}};
      EXPECT_THAT(bench.settle().blames, testing::ElementsAre(is_blame(Blame::Cause::chance, status)));
    }
  }
}

TEST(Bisection, AHangThatComesOnlyAFewTimesStillFails) {
  for (const int times : {2, 3, 4, 5}) {
    for (const bool is_in_build : {true, false}) {
      FakeBench bench;
      bench.defects = {{{40}, Status::timeout, is_in_build, 0, times}};
      EXPECT_THAT(bench.settle().blames,
                  testing::ElementsAre(testing::AnyOf(is_blame(Blame::Cause::chance, Status::timeout),
                                                      is_blame(Blame::Cause::each_case, Status::timeout))))
          << times;
    }
  }
}

TEST(Bisection, AnErrorThatEndsAStallIsKept) {
  for (const int times : {1, 2}) {
    FakeBench bench;
    bench.defects = {
        {.cases = {40}, .status = Status::error, .is_in_build = false, .times = times, .delay = kLimit / 2}};
    EXPECT_THAT(bench.settle().blames, testing::ElementsAre(is_blame(Blame::Cause::chance, Status::error))) << times;
  }
}

TEST(Bisection, AnErrorThatEndsEveryStallIsChargedOnce) {
  FakeBench bench;
  bench.defects = {{.cases = {40}, .status = Status::error, .is_in_build = false, .delay = kLimit / 2}};
  EXPECT_THAT(bench.settle().blames, testing::ElementsAre(is_blame(Blame::Cause::each_case, Status::error)));
}

TEST(Bisection, AFalseAlarmLosesNoOtherTrouble) {
  FakeBench bench;
  bench.slow_cases[70] = 0.9 * kLimit;
  bench.defects = {{{3}, Status::crash, true, 0, 2}};
  EXPECT_THAT(bench.settle().blames, testing::ElementsAre(is_blame(Blame::Cause::chance, Status::crash)));
}

TEST(Bisection, ACulpritHidesNoChance) {
  for (const bool is_in_build : {true, false}) {
    FakeBench bench;
    bench.defects = {{{3}, Status::crash, is_in_build, 0, 1}, {{100}, Status::crash, false}};
    EXPECT_THAT(bench.settle().blames, testing::UnorderedElementsAre(is_blame(Blame::Cause::chance, Status::crash),
                                                                     is_blame(Blame::Cause::each_case, Status::crash)));
  }
}

TEST(Bisection, ACrashAfterTheLastKernelIsThatKernels) {
  FakeBench bench;
  bench.crashes_at_end = true;
  const Settled settled = bench.settle();
  ASSERT_THAT(settled.blames, testing::ElementsAre(is_blame(Blame::Cause::chance, Status::crash)));
  EXPECT_THAT(settled.blames.front().cases, testing::Contains(127));
}

TEST(Bisection, ABuildThatWasOnlyPresumedEndlessIsNoChance) {
  FakeBench bench;
  bench.timeout_message = kPresumedEndless;
  bench.defects = {{{40}, Status::timeout, true, 0, 1}};
  EXPECT_THAT(bench.settle().blames, IsEmpty());
}

TEST(Bisection, TroubleAfterManyLaunchesIsNotSize) {
  FakeBench bench;
  bench.most_launches = 3;
  EXPECT_THAT(bench.settle().blames, testing::ElementsAre(is_blame(Blame::Cause::chance, Status::error)));
}

TEST(Bisection, HangsTakeAboutOneLimitInAll) {
  for (const bool is_in_build : {true, false}) {
    FakeBench bench;
    for (const CaseId id : {3, 4, 50, 77, 127}) {
      bench.defects.push_back({{id}, Status::timeout, is_in_build});
    }
    EXPECT_THAT(FakeBench::charged(bench.settle()), SizeIs(5));
    EXPECT_GE(bench.now, kLimit);
    EXPECT_LT(bench.now, 1.5 * kLimit);
  }
}

TEST(Bisection, ASlowCaseIsNoHangAndIsJudgedInItsWholeKernel) {
  FakeBench bench;
  bench.slow_cases[70] = 0.9 * kLimit;
  const Settled settled = bench.settle();
  EXPECT_THAT(settled.blames, IsEmpty());
  EXPECT_EQ(settled.results.at(70).checked_lanes, 32);

  bench.defects = {{{71}, Status::timeout}};
  EXPECT_EQ(FakeBench::charged(bench.settle()), Cases{71});
}

TEST(Bisection, ASlowMachineChargesNoCase) {
  for (const double seconds : {0.1, 0.9, 1.0, 3.0, 50.0, 100.0}) {
    FakeBench bench;
    bench.time_of_case = Seconds(seconds);
    const Settled settled = bench.settle();
    EXPECT_THAT(settled.blames, testing::Each(is_blame(Blame::Cause::size, Status::timeout))) << seconds;
    EXPECT_EQ(settled.blames.empty(), 128 * bench.time_of_case < kLimit) << seconds;
  }
}

// The first case of each kernel is wrong in a program that has all of certain cases.
class SpoiltBench : public FakeBench {
 public:
  explicit SpoiltBench(Cases culprits) : culprits_(std::move(culprits)) {}

  Attempt attempt(const Batch& batch, Seconds least_patience) override {
    Attempt attempt = FakeBench::attempt(batch, least_patience);
    for (std::vector<Result>& kernel : attempt.finished_kernels) {
      kernel[0].status = std::ranges::includes(cases_in(batch), culprits_) ? Status::fail : Status::pass;
    }
    return attempt;
  }

  Spoilers spoilers(SpoilerSearch& search) { return search.spoilers_in(whole(), settle().results, *this); }

 private:
  Cases culprits_;
};

TEST(Spoilers, AreNamedOnlyIfOneKernelIsEnough) {
  SpoilerSearch search;
  EXPECT_THAT(SpoiltBench({}).spoilers(search), IsEmpty());
  EXPECT_EQ(SpoiltBench({70}).spoilers(search), (Spoilers{{0, 64}, {32, 64}, {96, 64}}));
  EXPECT_EQ(SpoiltBench({5, 100}).spoilers(search),
            (Spoilers{{0, 96}, {32, std::nullopt}, {64, std::nullopt}, {96, 0}}));
}

TEST(Spoilers, AreSoughtForOnlySoManyKernels) {
  SpoilerSearch search;
  for (int tried = 0; tried < SpoilerSearch::kMostKernels; tried += 4) {
    EXPECT_THAT(SpoiltBench({70}).spoilers(search), SizeIs(3));
  }
  EXPECT_THAT(SpoiltBench({70}).spoilers(search), IsEmpty());
}

TEST(Bisection, ASoundBatchIsTriedOnce) {
  FakeBench bench;
  EXPECT_THAT(bench.settle().blames, IsEmpty());
  EXPECT_NEAR(bench.now / kUsualTimeOfCase, 128, 0.01);
}

}  // namespace
}  // namespace gauntlet::selftest
