#include "families/collective/situations.h"
#include "kit/builds.h"

namespace gauntlet::collective {
namespace {

bool if_odd(uint32_t control, size_t /*call*/) { return control % 2 == 1; }
bool one_of_two(uint32_t control, size_t call) { return call == control % 2; }
bool first_few(uint32_t control, size_t call) { return call < control; }

uint32_t stirred(uint32_t value, uint32_t rounds) {
  for (uint32_t round = 0; round < rounds; ++round) {
    value = value * 31 + round;
  }
  return value;
}

uint32_t carried_by_loop(const ItemState& item) { return stirred(item.noise, item.control); }

uint32_t kept_across_calls(const ItemState& item) {
  std::array<uint32_t, 4> kept{item.noise, item.noise * 3, item.noise * 5, item.noise * 7};
  const uint32_t chosen = item.noise % 2 == 1 ? stirred(item.noise, 2) : 9;
  kept[item.noise / 4 % 4] += chosen;
  return kept[item.noise / 16 % 4] + (item.noise >> 1 ^ item.noise >> 4) + chosen;
}

// The index that is read is the same for all items, and what it holds is not.
uint32_t picked_from_table(const ItemState& item) { return item.noise / 4 % 4 == 2 ? ~item.noise : item.noise * 5; }

constexpr auto kSituations = std::to_array<Situation>({
    {.body = "plain"},
    {.name = "loop", .body = "loop", .calls = 3, .makes_call = first_few, .side_value = carried_by_loop},
    {.name = "branch", .body = "branch", .makes_call = if_odd},
    {.name = "twice", .body = "twice", .calls = 2},
    {.name = "chain", .body = "chain", .calls = 2, .operand = Operand::previous_result},
    {.name = "live", .body = "live", .calls = 2, .side_value = kept_across_calls},
    {.name = "if_else", .body = "if_else", .calls = 2, .makes_call = one_of_two},
    {.name = "function", .body = "call_function", .calls = 2, .has_function = true},
    {.name = "untaken_return", .body = "untaken_return"},
    {.name = "nested_loop",
     .body = "nested_loop",
     .calls = 4,
     .makes_call = [](uint32_t control, size_t call) { return call % 2 <= control % 2; }},
    {.name = "loop_exits",
     .body = "loop_exits",
     .calls = 3,
     .makes_call = [](uint32_t control, size_t call) { return call == 0 || control < call; }},
    {.name = "taken_return",
     .body = "taken_return",
     .calls = 2,
     .makes_call = [](uint32_t control, size_t call) { return call == 0 || control % 2 == 0; }},
    {.name = "after_divergence",
     .body = "after_divergence",
     .side_value = [](const ItemState& item) { return stirred(item.noise, item.noise % 4); }},
    {.name = "same_operand", .body = "same_operand", .operand = Operand::one_for_the_group},
    {.name = "among_others",
     .body = "among_others",
     .side_value = [](const ItemState& item) { return (item.rank + 1) * 3 + (item.size * 3 << 16); },
     .has_other_collectives = true},
    {.name = "loaded_branch", .body = "branch", .makes_call = if_odd, .spread = Spread::call_group},
    {.name = "loaded_loop",
     .body = "loop",
     .calls = 3,
     .makes_call = first_few,
     .spread = Spread::call_group,
     .side_value = carried_by_loop},
    // These two builds have other names here than in the other families, and names never change.
    {.name = "unoptimised", .body = "live", .calls = 2, .side_value = kept_across_calls, .build = kOptDisable.build},
    {.name = "reloaded", .body = "twice", .calls = 2, .build = kFromBinary.build},
    {.name = "divergent", .body = "branch", .makes_call = if_odd, .spread = Spread::item},
    {.name = "divergent_else", .body = "if_else", .calls = 2, .makes_call = one_of_two, .spread = Spread::item},
    {.name = "ended_array", .body = "ended_array", .side_value = picked_from_table},
});

}  // namespace

std::span<const Situation> situations() { return kSituations; }

bool applies(const Situation& situation, const Row& row) {
  if (situation.operand == Operand::previous_result) {
    return !row.result && !row.leeway.may_be_undefined;
  }
  if (situation.has_other_collectives) {
    return row.memory == Memory::none;  // A barrier's row runs where there are no collectives.
  }
  return situation.spread != Spread::item || row.sub_group.may_diverge;
}

}  // namespace gauntlet::collective
