// The random programs, their evaluation and their reduction.
#include <gmock/gmock.h>

#include "families/hunt/evaluate.h"
#include "families/hunt/generate.h"
#include "families/hunt/print.h"
#include "families/hunt/simplify.h"
#include "families/hunt/traits.h"
#include "model/select.h"
#include "selftest/unit/oracle.h"
#include "test_builtins_int/area.h"
#include "test_integer_ops/area.h"

namespace gauntlet::selftest {

namespace {

using hunt::Column;
using hunt::Node;
using hunt::Tree;

const hunt::Vocabulary& vocabulary() {
  static const hunt::Vocabulary all(concatenated({integer_ops::rows, builtins_int::rows}));
  return all;
}

TEST(Hunt, AProgramDependsOnItsSeedAndNumberOnly) {
  const auto text = [](uint64_t seed, uint64_t number) {
    return hunt::kernel_source(hunt::generate(vocabulary(), seed, number), "k", Fence::none).text();
  };
  EXPECT_EQ(text(1, 5), text(1, 5));
  EXPECT_NE(text(1, 5), text(1, 6));
  EXPECT_NE(text(1, 5), text(2, 5));
}

TEST(Hunt, EveryOperationIsDefinedAndHasTheOraclesValue) {
  std::set<Node::Kind> kinds;
  for (uint64_t number = 0; number < 40; ++number) {
    const Tree tree = hunt::generate(vocabulary(), 1, number);
    const std::vector<Column> columns = hunt::evaluate(tree).value();
    for (size_t index = 0; index < tree.nodes.size(); ++index) {
      const Node& node = tree.nodes[index];
      kinds.insert(node.kind);
      for (size_t item = index % 16; node.overload && item < tree.items; item += 16) {
        Item values{};
        for (size_t operand = 0; operand < node.operands.size(); ++operand) {
          const Type type = tree.nodes[node.operands[operand]].type;
          ASSERT_EQ(type, node.overload->operands[operand]);
          std::copy_n(&columns[node.operands[operand]][item * type.width], type.width, values[operand].begin());
        }
        const int lane = static_cast<int>(item) % node.type.width;
        const Judgement judged = oracle_for(*node.overload)(node.overload->lane(values, lane));
        ASSERT_TRUE(judged.domain == Domain::defined &&
                    judged.value == Big(columns[index][item * node.type.width + lane]))
            << number << ' ' << node.overload->operation->name;
      }
    }
  }
  EXPECT_EQ(kinds.size(), 11);
}

TEST(Hunt, ALoopThatOverflowsOnALaterTripIsNotDefined) {
  const auto add = std::ranges::find_if(
      vocabulary().overloads(), [](const Overload& one) { return one.operation->name == "add" && one.type == Type{}; });
  const auto doubled = [&](Wide start, Wide trips) {
    return hunt::evaluate({.nodes = {{.kind = Node::Kind::buffer, .values = {start}},
                                     {.kind = Node::Kind::buffer, .values = {trips}},
                                     {.kind = Node::Kind::carried, .operands = {0}},
                                     {.kind = Node::Kind::operation, .operands = {2, 2}, .overload = *add},
                                     {.kind = Node::Kind::loop, .operands = {1, 2, 3}}}});
  };
  EXPECT_TRUE(doubled(3, 13).value().back() == Column{96});
  EXPECT_FALSE(doubled(1 << 27, 5));
}

// A driver whose right shifts are wrong wherever their operand is odd.
std::optional<hunt::FailingTree> first_with_odd_shift(std::span<const Tree> candidates) {
  for (const Tree& tree : candidates) {
    const std::vector<Column> columns = hunt::evaluate(tree).value();
    for (const Node& node : tree.nodes) {
      const Column& operand =
          node.overload && node.overload->operation->name == "shr" ? columns[node.operands[0]] : Column{};
      if (const auto odd = std::ranges::find_if(operand, [](Wide value) { return value % 2 != 0; });
          odd != operand.end()) {
        return hunt::FailingTree{tree, static_cast<size_t>(odd - operand.begin()) / node.type.width,
                                 static_cast<int>(odd - operand.begin()) % node.type.width};
      }
    }
  }
  return std::nullopt;
}

TEST(Hunt, ReducesToTheFaultyOperation) {
  int reduced = 0;
  for (uint64_t number = 0; reduced < 3; ++number) {
    const Tree tree = hunt::generate(vocabulary(), 2, number);
    if (const auto failing = tree.nodes.size() < 20 ? first_with_odd_shift({&tree, 1}) : std::nullopt) {
      const Tree small = hunt::simplified(*failing, first_with_odd_shift).tree;
      EXPECT_THAT(hunt::summary_of(small), testing::MatchesRegex("shr\\([a-z]+\\)")) << number;
      EXPECT_EQ(small.items, 1);
      EXPECT_TRUE(std::ranges::includes(hunt::traits_of(tree), hunt::traits_of(small)));
      ++reduced;
    }
  }
}

TEST(Hunt, NoStepOffersTheProgramItWasGiven) {
  for (const Overload& overload : vocabulary().overloads()) {
    if (overload.result.width <= overload.type.width || overload.arity != 1 || overload.type.element != Scalar::u8) {
      continue;
    }
    const Tree tree{
        .nodes = {
            {.kind = Node::Kind::buffer, .type = overload.operands[0], .values = Column(overload.operands[0].width, 0)},
            {.kind = Node::Kind::operation,
             .type = overload.result,
             .operands = {0},
             .overload = overload,
             .is_stored = true}}};
    int steps = 0;
    hunt::simplified({tree}, [&](std::span<const Tree> candidates) {
      ++steps;
      return candidates.empty() ? std::nullopt : std::optional(hunt::FailingTree{candidates.front()});
    });
    EXPECT_LT(steps, 30) << overload.operation->name;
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

TEST(Hunt, ABaselinesCaseNamesTheTraitsToAvoid) {
  EXPECT_THAT(hunt::traits_of(case_named("max/int4/scalar_bound.literal_b")),
              testing::ElementsAre("max/int", "max/int/beside_scalar", "max/int/literal", "max/int/vector"));
  EXPECT_THAT(hunt::traits_of(case_named("abs/long/shifted")), testing::ElementsAre("abs/long"));
}

}  // namespace

}  // namespace gauntlet::selftest
