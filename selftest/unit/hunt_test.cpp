// The random programs, their evaluation and their reduction.
#include <gmock/gmock.h>

#include "families/hunt/generate.h"
#include "families/hunt/traits.h"
#include "families/program/simplify.h"
#include "families/program/well_formed.h"
#include "model/select.h"
#include "selftest/unit/programs.h"
#include "test_language/area.h"

namespace gauntlet::selftest {

namespace {

using program::Answered;
using program::Kind;
using program::Node;
using program::Tree;

TEST(Hunt, AProgramDependsOnItsSeedAndNumberOnly) {
  const auto text = [](uint64_t seed, uint64_t number) {
    return program::plain_source(hunt::generate(repertoire(), seed, number).tree).text();
  };
  EXPECT_EQ(text(1, 5), text(1, 5));
  EXPECT_NE(text(1, 5), text(1, 6));
  EXPECT_NE(text(1, 5), text(2, 5));
}

TEST(Hunt, ProgramsAreDefinedAndHaveEveryKindOfCode) {
  std::set<std::string_view> structures;
  for (uint64_t number = 0; number < 150; ++number) {
    const auto [tree, results] = hunt::generate(repertoire(), 1, number);
    ASSERT_TRUE(is_well_formed(tree)) << number;
    ASSERT_TRUE(interpret(tree) == results) << number;
    for_each_node_in(tree,
                     [&, &whole = tree](const Node& node) { structures.insert(hunt::structure_name(whole, node)); });
  }
  EXPECT_THAT(structures, testing::IsSupersetOf({"argument", "array", "async copy", "barrier", "break", "call", "do",
                                                 "for", "goto", "if", "initialiser", "pointer", "printf",
                                                 "program scope", "return", "struct", "switch", "union", "while"}));
}

// Reduces the first few random programs that a driver with some fault would get wrong.
std::vector<Tree> reduced_with(const std::function<bool(const Tree&)>& has_fault) {
  const auto first_failing = [&](std::span<const Answered> candidates) -> std::optional<program::Sighting> {
    for (size_t index = 0; index < candidates.size(); ++index) {
      EXPECT_FALSE(flaw_of(candidates[index].tree));
      if (has_fault(candidates[index].tree)) {
        return program::Sighting{index};
      }
    }
    return std::nullopt;
  };
  std::vector<Tree> reduced;
  for (uint64_t number = 0; reduced.size() < 3; ++number) {
    const Answered failing = hunt::generate(repertoire(), 2, number);
    if (count_statements(failing.tree) < 40 && has_fault(failing.tree)) {
      reduced.push_back(program::simplified(repertoire().vocabulary, failing, {}, first_failing).front().tree);
    }
  }
  return reduced;
}

bool has_node(const Tree& tree, const std::function<bool(const Node&)>& is_wanted) {
  bool found = false;
  for_each_node_in(tree, [&](const Node& node) { found |= is_wanted(node); });
  return found;
}

TEST(Hunt, ReducesToTheFaultyOperation) {
  const auto is_vector_shift = [](const Node& node) {
    return node.overload != nullptr && node.overload->operation->name == "shl" && node.type.number.is_vector();
  };
  for (const Tree& small : reduced_with([&](const Tree& tree) { return has_node(tree, is_vector_shift); })) {
    EXPECT_THAT(hunt::summary_of(small), testing::HasSubstr("shl("));
    EXPECT_LE(count_statements(small), 3);
    EXPECT_EQ(small.range.items(), 1);
  }
}

TEST(Hunt, ReducesToABarrierInItsLoop) {
  const auto is_loop_with_barrier = [](const Node& node) {
    return node.is_loop() && count_nodes(node, [](const Node& inner) { return inner.kind == Kind::barrier; }) != 0;
  };
  for (const Tree& small : reduced_with([&](const Tree& tree) { return has_node(tree, is_loop_with_barrier); })) {
    EXPECT_LE(count_statements(small), 8) << hunt::summary_of(small);
  }
}

TEST(Hunt, ThreeFailuresOfOneKindAreOneFault) {
  const std::vector<hunt::Traits> earlier{{"rule: x", "abs", "shr"}, {"rule: y", "abs"}, {"rule: x", "abs", "lt"}};
  const hunt::Traits latest{"rule: x", "abs", "lt", "loop"};
  EXPECT_EQ(hunt::generalised(latest, std::span(earlier).first(2)), latest);
  EXPECT_THAT(hunt::generalised(latest, earlier), testing::ElementsAre("abs", "rule: x"));
}

Case case_named(const std::string& name) {
  static const Catalogue catalogue = [] {
    Catalogue built_ins;
    builtins_int::add_area(built_ins);
    return built_ins;
  }();
  return catalogue.describe(select_cases(catalogue, {.patterns = {name}}).cases.at(0));
}

TEST(Hunt, ThreeFailuresAreTakenToComeOfWhatTheyShare) {
  Catalogue catalogue;
  language::add_area(catalogue);
  const auto traits = [&](const std::string& first) {
    const CaseId id = select_cases(catalogue, {.patterns = {"chain_short_circuit_and/char4/" + first + ".a"},
                                               .level = Level::exhaustive})
                          .cases.at(0);
    return hunt::traits_of_fault(program::tree_of(catalogue, id, 1).value());
  };
  const std::vector earlier{traits("clz"), traits("min")};
  const hunt::Traits latest = traits("add_sat");
  EXPECT_EQ(hunt::generalised(latest, std::span(earlier).first(1)), latest);
  EXPECT_THAT(hunt::generalised(latest, earlier), testing::AllOf(testing::Contains("short_circuit_and/vector"),
                                                                 testing::Not(testing::Contains("add_sat"))));
}

TEST(Hunt, ABaselinesCaseNamesTheTraitsToAvoid) {
  EXPECT_THAT(hunt::traits_of(case_named("max/int4/scalar_bound.literal_b")),
              testing::ElementsAre("max/int", "max/int/beside_scalar", "max/int/literal", "max/int/vector"));
  EXPECT_THAT(hunt::traits_of(case_named("abs/long/shifted")), testing::ElementsAre("abs/long"));
}

}  // namespace

}  // namespace gauntlet::selftest
