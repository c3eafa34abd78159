// Packing cases into kernels and programs.
#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "base/random.h"
#include "families/expr/family.h"
#include "model/select.h"
#include "run/supervisor.h"
#include "selftest/unit/devices.h"
#include "test_atomics/area.h"
#include "test_builtins_int/area.h"
#include "test_integer_ops/area.h"
#include "test_language/area.h"
#include "test_math/area.h"
#include "test_store/area.h"
#include "test_workgroup/area.h"

namespace gauntlet::selftest {
namespace {

std::set<Fusion> kernels_of(const Plan& plan) {
  std::set<Fusion> kernels;
  for (const Batch& batch : plan.batches) {
    kernels.insert(batch.begin(), batch.end());
  }
  return kernels;
}

DeviceFacts cpu_of(std::string platform, std::string driver_version) {
  DeviceFacts device = full_profile_device();
  device.type = "cpu";
  device.platform = std::move(platform);
  device.driver_version = std::move(driver_version);
  return device;
}

TEST(Plan, HomeKernelsDoNotDependOnTheSelection) {
  Catalogue catalogue;
  builtins_int::add_area(catalogue);
  const Capabilities caps = capabilities_of(full_profile_device());
  std::vector<CaseId> all(catalogue.size());
  std::iota(all.begin(), all.end(), 0);
  const Plan whole = make_plan(catalogue, all, caps, packing_for(caps));
  const std::set<Fusion> kernels = kernels_of(whole);
  std::vector<CaseId> planned = whole.skipped;
  for (const Fusion& cases : kernels) {
    planned.insert(planned.end(), cases.begin(), cases.end());
  }
  std::ranges::sort(planned);
  EXPECT_TRUE(planned == all);

  std::vector<CaseId> few;
  Random random(1, "plan", {});
  std::ranges::copy_if(all, std::back_inserter(few), [&](CaseId) { return random.below(500) == 0; });
  const Plan part = make_plan(catalogue, few, caps, packing_for(caps));
  EXPECT_TRUE(std::ranges::includes(kernels, kernels_of(part)));
  for (const Batch& batch : part.batches) {
    EXPECT_EQ(catalogue.describe(batch.back().back()).build, catalogue.describe(batch[0][0]).build);
  }
  const Plan isolated = make_plan(catalogue, few, caps, kIsolated);
  EXPECT_EQ(isolated.batches.size() + isolated.skipped.size(), few.size());
  EXPECT_EQ(kernels_of(isolated).size(), isolated.batches.size());
}

TEST(Plan, ANamedTestLeavesItsNeighboursAtHome) {
  Catalogue catalogue;
  builtins_int::add_area(catalogue);
  const Capabilities caps = capabilities_of(cpu_of("Other", "1"));
  const std::vector<CaseId> test = select_cases(catalogue, {.patterns = {"add_sat"}}).cases;
  const std::set<Fusion> homes = kernels_of(make_plan(catalogue, test, caps, packing_for(caps)));
  const CaseId harmful = test[0];
  const CaseId failing = test[1];
  const auto expected = [&](CaseId id) {
    return id == harmful ? Outlook::crash : id == failing ? Outlook::wrong_result : Outlook::pass;
  };
  const Plan plan = make_plan(catalogue, test, caps, packing_for(caps), {[](CaseId) { return true; }, expected});
  std::multiset<CaseId> planned(plan.skipped.begin(), plan.skipped.end());
  for (const Fusion& cases : kernels_of(plan)) {
    planned.insert(cases.begin(), cases.end());
  }
  EXPECT_THAT(planned, testing::ElementsAreArray(test));
  EXPECT_THAT(plan.batches, testing::Contains(Batch{{harmful}}));
  EXPECT_THAT(kernels_of(plan), testing::Contains(Fusion{failing}));
  EXPECT_GT(plan.homes.size(), test.size() / 2);
  for (const auto& [id, home] : plan.homes) {
    EXPECT_TRUE(homes.contains(*home) && std::ranges::count(*home, id) == 1);
  }
}

TEST(Plan, ACaseThatMovesIntoTheSameKernelIsAtHome) {
  Catalogue catalogue;
  workgroup::add_area(catalogue);
  const Capabilities caps = capabilities_of(full_profile_device());
  const std::vector<CaseId> cases = select_cases(catalogue, {.patterns = {"barrier_exchange/uint/*"}}).cases;
  const Plan plan =
      make_plan(catalogue, cases, caps, packing_for(caps), {.may_move = [](CaseId) { return true; }, .is_quick = true});
  EXPECT_THAT(plan.batches, testing::Not(testing::IsEmpty()));
  EXPECT_THAT(plan.homes, testing::IsEmpty());
}

TEST(Plan, AtomicsOfDifferentTestsShareAKernelOnlyAwayFromHome) {
  Catalogue catalogue;
  atomics::add_area(catalogue);
  const Capabilities caps = capabilities_of(full_profile_device());
  const std::vector<CaseId> pair =
      select_cases(catalogue, {.patterns = {"atomic_add/int/global", "atomic_sub/int/global"}}).cases;
  EXPECT_THAT(kernels_of(make_plan(catalogue, pair, caps, packing_for(caps))), testing::SizeIs(2));
  EXPECT_THAT(kernels_of(make_plan(catalogue, pair, caps, packing_for(caps), {[](CaseId) { return true; }})),
              testing::ElementsAre(pair));
}

TEST(Plan, FamiliesShareAProgramButKnownTroubleIsAloneAndAHangComesEarly) {
  Catalogue catalogue;
  builtins_int::add_area(catalogue);
  integer_ops::add_area(catalogue);
  const Capabilities caps = capabilities_of(cpu_of("Other", "1"));
  const auto id_of = [&](const char* name) { return select_cases(catalogue, {.patterns = {name}}).cases.at(0); };
  const CaseId built_in = id_of("abs/int/buffer");
  const CaseId refused = id_of("clz/int/buffer");
  const CaseId of_operator = id_of("add/int/buffer");
  const CaseId hanging = id_of("xor/int/buffer");
  const auto expected = [&](CaseId id) {
    return id == hanging ? Outlook::timeout : id == refused ? Outlook::refusal : Outlook::pass;
  };
  const Plan plan = make_plan(catalogue, std::array{built_in, refused, of_operator, hanging}, caps, packing_for(caps),
                              {[](CaseId) { return true; }, expected});
  EXPECT_THAT(plan.batches,
              testing::UnorderedElementsAre(Batch{{hanging}}, Batch{{refused}}, Batch{{built_in}, {of_operator}}));
  EXPECT_EQ(plan.batches.front(), Batch{{hanging}});
}

TEST(Plan, AVariableDimensionSharesNoProgramWithLiteralOnes) {
  Catalogue catalogue;
  language::add_area(catalogue);
  const Capabilities caps = capabilities_of(cpu_of("Other", "1"));
  const Query query{.patterns = {"get_global_id/uint/literal.offset_box", "get_global_id/uint/variable.offset_box"}};
  EXPECT_THAT(make_plan(catalogue, select_cases(catalogue, query).cases, caps, packing_for(caps)).batches,
              testing::SizeIs(2));
}

TEST(Plan, BufferCasesBringNoOthers) {
  Catalogue catalogue;
  builtins_int::add_area(catalogue);
  const Capabilities caps = capabilities_of(cpu_of("Intel(R) OpenCL", "2026"));
  const Packing packing = packing_for(caps);
  const std::vector<CaseId> plain = select_cases(catalogue, {.patterns = {"*/*/buffer"}}).cases;
  for (const Fusion& cases : kernels_of(make_plan(catalogue, plain, caps, packing))) {
    for (const CaseId id : cases) {
      ASSERT_EQ(catalogue.describe(id).variant.name(), "buffer");
      ASSERT_EQ(bytes_of(catalogue.describe(id).type.element), bytes_of(catalogue.describe(cases[0]).type.element));
    }
  }
}

TEST(Plan, OnACpuNoCaseKeepsItsNeighboursFromBeingVectorised) {
  Catalogue catalogue;
  integer_ops::add_area(catalogue);
  const std::vector<CaseId> plain = select_cases(catalogue, {.patterns = {"*/int/buffer"}}).cases;
  const auto hinders = [&](CaseId id) { return catalogue.describe(id).fusing.hinders_vectorising; };
  ASSERT_GE(std::ranges::count_if(plain, hinders), 7);
  for (const DeviceFacts& device : {cpu_of("Intel(R) OpenCL", "2026"), cpu_of("Other", "1")}) {
    const Capabilities caps = capabilities_of(device);
    for (const Fusion& cases : kernels_of(make_plan(catalogue, plain, caps, packing_for(caps)))) {
      EXPECT_EQ(std::ranges::any_of(cases, hinders), std::ranges::all_of(cases, hinders));
    }
  }
}

TEST(Plan, OnlyOldPoclGetsFunctionsAndOnlyForCodeThatItWouldNotVectorise) {
  Catalogue catalogue;
  integer_ops::add_area(catalogue);
  const auto is_outlined = [&](const DeviceFacts& device, const char* name, bool isolate = false) {
    const Capabilities caps = capabilities_of(device);
    const Plan plan = make_plan(catalogue, select_cases(catalogue, {.patterns = {name}}).cases, caps,
                                isolate ? kIsolated : packing_for(caps));
    return assemble(catalogue, {plan.batches.at(0)}, {device, 1}).source.text.find("_body(") != std::string::npos;
  };
  const DeviceFacts old_pocl = cpu_of("Portable Computing Language", "3.1+debian");
  for (const char* name : {"add/int/literal", "add/int4/vector_scalar"}) {
    EXPECT_TRUE(is_outlined(old_pocl, name)) << name;
    EXPECT_FALSE(is_outlined(old_pocl, name, true)) << name;
    EXPECT_FALSE(is_outlined(cpu_of("Portable Computing Language", "10.0"), name)) << name;
  }
  for (const char* name : {"add/int/shifted", "add/int4/buffer", "add/int4/loop", "add/int4/uniform"}) {
    EXPECT_FALSE(is_outlined(old_pocl, name)) << name;
  }
}

class Routines : public testing::Test {
 protected:
  Routines() { integer_ops::add_area(catalogue); }

  Plan plan_of(const std::vector<std::string>& patterns, bool is_quick = true) const {
    return plan_run(catalogue, select_cases(catalogue, {.patterns = patterns}).cases, device,
                    {.moves = {.may_move = [](CaseId) { return true; }, .is_quick = is_quick}});
  }
  size_t most_routines(const Plan& plan) const {
    size_t most = 0;
    for (const Fusion& kernel : kernels_of(plan)) {
      most = std::max(most, routines_in(catalogue, kernel, device, packing_for(capabilities_of(device))).size());
    }
    return most;
  }

  Catalogue catalogue;
  DeviceFacts device = cpu_of("Portable Computing Language", "3.1+debian");
};

TEST_F(Routines, ComeOnlyInTheQuickLevelOfOldPoclAndLeavePlainIntegersInItsLoop) {
  EXPECT_EQ(most_routines(plan_of({"not/*[24]/buffer"})), 2);
  EXPECT_EQ(kernels_of(plan_of({"not/*[24]/buffer"})).size(), 1);
  EXPECT_EQ(most_routines(plan_of({"not/*[24]/buffer", "add"}, false)), 0);
  EXPECT_EQ(most_routines(plan_of({"*/int/buffer", "*/char/buffer"})), 0);
  device.driver_version = "7.1";
  EXPECT_EQ(most_routines(plan_of({"not/*[24]/buffer"})), 0);
}

// The search for trouble makes such kernels, to tell whether size alone brings it about.
TEST_F(Routines, GrowWithCopiesOfTheirCases) {
  const Fusion pair = select_cases(catalogue, {.patterns = {"not/int2/buffer", "not/int4/buffer"}}).cases;
  Fusion copies(1000, pair[0]);
  const Packing packing = packing_for(capabilities_of(device));
  EXPECT_THAT(routines_in(catalogue, copies, device, packing), testing::IsEmpty());
  copies.insert(copies.begin() + 1, pair[1]);
  EXPECT_THAT(routines_in(catalogue, copies, device, packing),
              testing::ElementsAre(testing::SizeIs(1000), testing::ElementsAre(1)));
}

TEST_F(Routines, OfAFlowKeepTheirHomeAndTheirOwnLabels) {
  language::add_area(catalogue);
  const Plan plan = plan_of({"flow_plain/*/if_uniform.*"});
  const Packing packing = packing_for(capabilities_of(device));
  const Fusion kernel = std::ranges::max(kernels_of(plan), {}, &Fusion::size);
  ASSERT_GT(kernel.size(), 1);
  EXPECT_THAT(*plan.homes.at(kernel[0]), testing::ElementsAre(kernel[0]));
  EXPECT_THAT(routines_in(catalogue, Fusion(2, kernel[0]), device, packing),
              testing::ElementsAre(testing::ElementsAre(0), testing::ElementsAre(1)));
}

TEST(Plan, MixesScalarAndVectorAccessesOnlyInTheQuickLevel) {
  Catalogue catalogue;
  store::add_area(catalogue);
  const Fusion cases = select_cases(catalogue, {.patterns = {"load/*/global.computed"}}).cases;
  const auto is_vector = [&](CaseId id) { return catalogue.describe(id).type.is_vector(); };
  for (const bool is_quick : {false, true}) {
    const Plan plan = plan_run(catalogue, cases, full_profile_device(),
                               {.moves = {.may_move = [](CaseId) { return true; }, .is_quick = is_quick}});
    const bool mixes = std::ranges::any_of(kernels_of(plan), [&](const Fusion& kernel) {
      return std::ranges::any_of(kernel, is_vector) && !std::ranges::all_of(kernel, is_vector);
    });
    EXPECT_EQ(mixes, is_quick);
  }
}

TEST(Plan, OnAGpuOnlyTheMathLibraryCountsForEachLane) {
  Catalogue catalogue;
  math::add_area(catalogue);
  store::add_area(catalogue);
  DeviceFacts device = full_profile_device();
  device.type = "gpu";
  const auto drag_of = [&](const char* name) {
    const Case one = catalogue.describe(select_cases(catalogue, {.patterns = {name}}).cases.at(0));
    return packing_for(capabilities_of(device)).drag_of(one);
  };
  EXPECT_GT(drag_of("sin/float16/buffer"), kMaxWidth);
  EXPECT_EQ(drag_of("vload16/float/local.computed"), 1);
}

TEST(Catalogue, MadeAgainFromItsSpecMakesOnlyTheFamiliesThatAreAskedFor) {
  int made = 0;
  const auto catalogue_of = [&](const CatalogueSpec& spec) {
    Catalogue catalogue(spec);
    for (const auto rows : {builtins_int::rows, integer_ops::rows}) {
      catalogue.add([&made, rows] {
        ++made;
        return expression_family(rows());
      });
    }
    return catalogue;
  };
  const Catalogue first = catalogue_of({});
  made = 0;
  const Catalogue again = catalogue_of(first.spec());
  ASSERT_EQ(again.size(), first.size());
  EXPECT_EQ(made, 0);
  for (const CaseId id : {first.size() - 1, first.size() - 2}) {
    EXPECT_EQ(again.describe(id).name(), first.describe(id).name());
  }
  EXPECT_EQ(made, 1);
}

TEST(Plan, CasesThatFailTogetherShareAProgramAgain) {
  Catalogue catalogue;
  integer_ops::add_area(catalogue);
  const DeviceFacts device = cpu_of("Other", "1");
  const auto cases = [&](std::vector<std::string> names) { return select_cases(catalogue, {std::move(names)}).cases; };
  const std::vector<CaseId> pair = cases({"add/int4/buffer", "xor/long8/buffer"});
  const Plan alone = plan_run(catalogue, pair, device, {});
  ASSERT_THAT(alone.batches, testing::ElementsAre(testing::SizeIs(2)));
  const Plan among_others = plan_run(catalogue, cases({"*/*/buffer"}), device, {.partners = pair});
  EXPECT_THAT(among_others.batches, testing::Contains(alone.batches.front()));
}

}  // namespace
}  // namespace gauntlet::selftest
