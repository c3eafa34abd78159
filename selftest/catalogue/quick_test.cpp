// What the quick level's sample promises.
#include <gmock/gmock.h>

#include "frontend/parts.h"
#include "model/cover.h"
#include "model/select.h"

namespace gauntlet::selftest {
namespace {

TEST(QuickLevel, IsASmallPartOfTheDefaultLevelWithAllItsAspects) {
  Catalogue catalogue;
  std::ranges::for_each(all_areas(), [&](Area area) { area(catalogue); });
  const std::vector<CaseId> quick = select_cases(catalogue, {.level = Level::quick}).cases;
  const std::vector<CaseId> standard = select_cases(catalogue, {}).cases;
  EXPECT_TRUE(std::ranges::includes(standard, quick));
  EXPECT_LT(quick.size(), standard.size() / 5);
  std::set<uint64_t> aspects;
  std::set<std::string_view> tests;
  for (const CaseId id : quick) {
    std::ranges::copy(aspects_of(catalogue.describe(id)), std::inserter(aspects, aspects.end()));
    tests.insert(catalogue.outline(id).test);
  }
  for (const CaseId id : standard) {
    // A case that can only warn finds no fault.
    if (const Case one = catalogue.describe(id); one.leniency != Leniency::any_failure) {
      ASSERT_TRUE(tests.contains(one.test)) << one.name();
      ASSERT_TRUE(std::ranges::all_of(aspects_of(one), [&](uint64_t aspect) { return aspects.contains(aspect); }))
          << one.name();
    }
  }
}

TEST(Covering, TakesTheMostThatIsNewForItsCostFirstAndNothingTwice) {
  EXPECT_THAT(covering({{{1, 2}, 1}, {{1, 2, 3, 4}, 8}, {{3}, 1, 7}, {{3}, 1, 6}, {{2}, 1}}),
              testing::ElementsAre(0, 3, 1));
}

TEST(Covering, PaysForAKernelOnce) {
  const Offer opener{.aspects = {1, 2}, .cost = 1, .kernel = 7};
  const Offer cheap_in_another_kernel{.aspects = {3}, .cost = 1, .kernel = 8};
  const Offer dear_in_the_same{.aspects = {3}, .cost = kKernelOverhead / 2, .kernel = 7};
  EXPECT_THAT(covering({opener, cheap_in_another_kernel, dear_in_the_same}), testing::ElementsAre(0, 2));
}

TEST(Covering, DropsWhatLaterChoicesBringTooUnlessTheyDemandMore) {
  std::vector<Offer> offers{{{1, 2}}, {{1, 3}}, {{2, 4}}};
  EXPECT_THAT(without_needless(offers, {0, 1, 2}), testing::UnorderedElementsAre(1, 2));
  offers[2].demands = 1;
  EXPECT_THAT(without_needless(offers, {0, 1, 2}), testing::UnorderedElementsAre(0, 1, 2));
}

TEST(Covering, KeepsTheCheaperOfTwoThatStandInForEachOther) {
  EXPECT_THAT(without_needless({{{1}, 2}, {{1}, 9}}, {0, 1}), testing::ElementsAre(0));
}

TEST(QuickLevel, HasEveryIntegerBufferCase) {
  Catalogue catalogue;
  std::ranges::for_each(all_areas(), [&](Area area) { area(catalogue); });
  Query query{.patterns = {"*/*/buffer"},
              .excluded = {"*/half*/*", "*/float*/*", "*/double*/*", "store_*", "prefetch"}};
  const std::vector<CaseId> standard = select_cases(catalogue, query).cases;
  query.level = Level::quick;
  EXPECT_TRUE(select_cases(catalogue, query).cases == standard);
}

}  // namespace
}  // namespace gauntlet::selftest
