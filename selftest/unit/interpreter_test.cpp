// The interpreter of whole programs: what it gives, and what it rejects.
#include <gmock/gmock.h>

#include "families/program/well_formed.h"
#include "selftest/unit/programs.h"

namespace gauntlet::selftest::interpreter {
namespace {

using namespace program;
using testing::ElementsAre;
using testing::HasSubstr;

// The low bytes of the one output, which is of uints.
std::vector<int> stored_by(const std::function<void(Writer&)>& write) {
  const Tree tree = program_of(write);
  EXPECT_TRUE(is_well_formed(tree));
  const Cells cells = interpret(tree).begin()->second;
  return {cells.at(0), cells.at(4), cells.at(8), cells.at(12)};
}

void increase(Writer& w, const Node& variable, Wide amount) { w.assign(variable, w.op("add", variable, amount)); }
Node barrier(size_t fences = kLocalFence) { return statement(Kind::barrier, {}, fences); }

TEST(Interpreter, ASwitchFallsThroughAndHasItsDefaultAnywhere) {
  const auto write = [](Writer& w) {
    const Node total = w.declare(uint_literal(0));
    const auto arm = [&](std::vector<Wide> label, Wide amount, bool breaks) {
      Node made = statement(Kind::arm, {w.collect([&] {
                              increase(w, total, amount);
                              w.add(statement(breaks ? Kind::break_out : Kind::block));
                            })});
      made.values = std::move(label);
      return made;
    };
    w.add(statement(Kind::choice, {query(kRank), arm({2}, 1, false), arm({}, 10, true), arm({0}, 100, false)}));
    w.store(total);
  };
  EXPECT_THAT(stored_by(write), ElementsAre(100, 10, 11, 10));
}

TEST(Interpreter, EachWorkItemTakesItsOwnJumps) {
  const auto write = [](Writer& w) {
    const Node total = w.declare(uint_literal(0));
    w.count_to(uint_literal(3), [&](const Node& trip) {
      w.branch(w.op("eq", {trip, query(kRank)}), [&] { w.add(statement(Kind::break_out)); });
      increase(w, total, 1);
      w.branch(w.op("eq", trip, 1), [&] { w.add(statement(Kind::go_on)); });
      increase(w, total, 10);
    });
    w.branch(w.op("eq", query(kRank), 1), [&] { w.add(statement(Kind::return_now)); });
    w.store(total);
  };
  EXPECT_THAT(stored_by(write), ElementsAre(0, kUntouched, 12, 23));
}

void exchange(Writer& w, const Node& between) {
  const Node tile = w.local_array(array_of(kUint, 4));
  w.assign(element(tile, query(kRank)), query(kRank));
  w.add(between);
  w.store(element(tile, w.op("xor", query(kRank), 3)));
}

TEST(Interpreter, ABarrierOrdersAnExchange) {
  EXPECT_THAT(stored_by([](Writer& w) { exchange(w, barrier()); }), ElementsAre(3, 2, 1, 0));
}

void call_with_restrict(Writer& w, size_t second) {
  const Node pair = w.declare(w.constant(array_of(kUint, 2)));
  const Node function = w.define({pointer_to(kUint, {.is_restrict = true}), pointer_to(kUint, {})}, {}, kNoHint,
                                 [&](const Nodes& p) { w.assign(pointee(p[0]), pointee(p[1])); });
  w.add(Writer::call(function, {w.address(part(pair, 0)), w.address(part(pair, second))}));
}

// Each program is defined without its slip, and has the flaw with it.
struct Slipped {
  std::string_view flaw;
  void (*write)(Writer&, bool slips);
};

constexpr auto kSlipped = std::to_array<Slipped>({
    {"race", [](Writer& w, bool slips) { exchange(w, slips ? block({}) : barrier()); }},
    {"race", [](Writer& w, bool slips) { exchange(w, barrier(slips ? kGlobalFence : kLocalFence)); }},
    {"race",
     [](Writer& w, bool slips) {
       const Node tile = w.local_array(array_of(kUint, 4));
       w.assign(element(tile, slips ? uint_literal(0) : query(kRank)), uint_literal(1));
     }},
    {"only some work-items",
     [](Writer& w, bool slips) { w.branch(w.op("lt", query(kRank), slips ? 3 : 4), [&] { w.add(barrier()); }); }},
    {"only some work-items",
     [](Writer& w, bool slips) {
       w.branch(w.op("eq", query(kRank), slips ? 3 : 4), [&] { w.add(statement(Kind::return_now)); });
       w.add(barrier());
     }},
    {"only some work-items",
     [](Writer& w, bool slips) {
       w.count_to(w.op("add", query(kRank), 1),
                  [&](const Node& trip) { w.branch(w.op("eq", trip, slips ? 1 : 0), [&] { w.add(barrier()); }); });
     }},
    {"indeterminate",
     [](Writer& w, bool slips) {
       const Node value = w.declare(kUint, std::nullopt);
       w.branch(w.op("lt", query(kRank), slips ? 3 : 4), [&] { w.assign(value, uint_literal(1)); });
       w.store(w.op("add", value, 1));
     }},
    {"out of bounds",
     [](Writer& w, bool slips) {
       const Node array = w.declare(w.constant(array_of(kUint, slips ? 3 : 4)));
       w.store(element(array, query(kRank)));
     }},
    {"not defined for its operands",
     [](Writer& w, bool slips) {
       const Node value = w.declare(literal(kInt, 1 << 27));
       w.count_to(uint_literal(slips ? 4 : 3), [&](const Node&) { w.assign(value, w.op("add", {value, value})); });
     }},
    {"does not end",
     [](Writer& w, bool slips) {
       w.add(statement(Kind::while_loop, {literal(kInt, slips ? 1 : 0), block({})}));
     }},
    {"printf",
     [](Writer& w, bool slips) {
       w.branch(w.op("eq", query(kRank), slips ? 3 : 4), [&] { w.add(statement(Kind::print, {uint_literal(0)})); });
     }},
    {"has ended",
     [](Writer& w, bool slips) {
       const Node outer = w.declare(uint_literal(1));
       const Node pointer = w.declare(w.address(outer));
       w.add(w.collect([&] {
         const Node inner = w.declare(uint_literal(2));
         w.assign(pointer, w.address(slips ? inner : outer));
       }));
       w.store(pointee(pointer));
     }},
    {"restrict", [](Writer& w, bool slips) { call_with_restrict(w, slips ? 0 : 1); }},
});

TEST(Interpreter, RejectsWhatIsUndefinedAndNothingNextToIt) {
  for (const Slipped& row : kSlipped) {
    const std::optional<Undefined> none = flaw_of(program_of([&](Writer& w) { row.write(w, false); }));
    EXPECT_EQ(none.value_or(Undefined{}).reason, "") << row.flaw;
    const std::optional<Undefined> flaw = flaw_of(program_of([&](Writer& w) { row.write(w, true); }));
    EXPECT_THAT(std::string(flaw.value_or(Undefined{}).reason), HasSubstr(std::string(row.flaw)));
  }
}

TEST(Interpreter, ASubGroupBarrierNeedsOnlyItsSubGroup) {
  const Tree tree = program_of([](Writer& w) {
    w.branch(w.op("lt", query(kRank), 2), [&] { w.add(statement(Kind::sub_group_barrier, {}, kLocalFence)); });
  });
  EXPECT_FALSE(flaw_of(tree, sub_groups_of_size(tree.range, 2)));
  EXPECT_TRUE(flaw_of(tree, sub_groups_of_size(tree.range, 4)));
}

TEST(WellFormed, IsNoProgramWithAStrayJumpOrNameOrType) {
  const auto has_form = [](const std::function<void(Writer&)>& write) { return is_well_formed(program_of(write)); };
  EXPECT_FALSE(has_form([](Writer& w) { w.add(statement(Kind::break_out)); }));
  EXPECT_FALSE(has_form([](Writer& w) { w.add(statement(Kind::goto_end, {}, 1)); }));
  EXPECT_FALSE(has_form([](Writer& w) {
    Node inner;
    w.add(w.collect([&] { inner = w.declare(uint_literal(1)); }));
    w.store(inner);
  }));
  EXPECT_FALSE(has_form([](Writer& w) { w.assign(w.declare(uint_literal(1)), literal({Scalar::u32, 2}, 1)); }));
}

}  // namespace
}  // namespace gauntlet::selftest::interpreter
