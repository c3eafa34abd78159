#include "families/collective/expectations.h"

#include "base/text.h"
#include "families/collective/source.h"

namespace gauntlet::collective {
namespace {

constexpr size_t kShownOperands = 8;
constexpr Type kUint{Scalar::u32};

struct Seat {
  size_t call_group;
  size_t rank;
};

Seat seat_of(size_t item, std::span<const CallGroup> call_groups) {
  for (size_t number = 0;; ++number) {
    const std::vector<size_t>& items = call_groups[number].items;
    if (const auto found = std::ranges::find(items, item); found != items.end()) {
      return {number, static_cast<size_t>(found - items.begin())};
    }
  }
}

std::string seat_text(const Row& row, const CallGroup& callers, size_t rank) {
  const std::string sub_group = row.scope == Scope::sub_group ? formatted("sub-group {} of ", callers.standing.id) : "";
  return formatted("local id {} of {} in {}group {}", rank, callers.items.size(), sub_group, callers.group);
}

// The operands of the ranks up to this one, and of the rank that the argument may name.
std::vector<NamedBits> shown_inputs(const Row& row, const Call& call, size_t rank, int lane) {
  std::vector<NamedBits> inputs;
  const size_t end = std::min(call.size(), std::max(rank + 1, kShownOperands));
  for (size_t other = 0; other < call.size(); ++other) {
    const bool is_near = other < end && other + kShownOperands >= end;
    if (call.active[other] && (is_near || (row.argument != nullptr && other == call.a[rank]))) {
      inputs.push_back(
          {formatted("x in item {}", other), call.type.element, call.operand(other, lane % call.type.width)});
    }
  }
  if (row.argument != nullptr) {
    inputs.push_back({"a", Scalar::u32, call.a[rank]});
  }
  return inputs;
}

// Besides the outcome's own bits.
Accepted other_results(Outcome outcome, Meaning meaning, Scalar scalar, const FloatRules& rules) {
  if (!outcome) {
    return Accepted::any();
  }
  if (meaning == Meaning::truth && *outcome != 0) {
    return Accepted::nonzero();
  }
  return meaning == Meaning::number && is_floating(scalar) ? same_number(*outcome, scalar, rules) : Accepted();
}

void add_results(Expectation& expectation, const Row& row, const CallGroup& callers, const ScriptedCall& scripted,
                 size_t first_element, const FloatRules& rules) {
  const Type type = expectation.type;
  for (size_t index = 0; index < scripted.results.size(); ++index) {
    const size_t rank = index / type.width;
    if (!scripted.call.active[rank]) {
      continue;
    }
    const size_t lane = (first_element + callers.items[rank]) * type.stored_lanes() + index % type.width;
    const Outcome outcome = scripted.results[index];
    store_lane(expectation.expected, type.element, lane, outcome.value_or(0));
    Accepted others = other_results(outcome, row.meaning, type.element, rules);
    const auto& [other_first_result, concession, may_be_undefined] = row.leeway;
    if (const Outcome other =
            rank == 0 && other_first_result != nullptr ? other_first_result(type.element) : Outcome{}) {
      others |= Accepted::only(*other, type.element);
    }
    if (others != Accepted()) {
      expectation.allowances.push_back({lane, std::move(others)});
    }
    if (const Outcome other = concession.result(scripted.call)) {
      expectation.allowances.push_back({lane, Accepted::only(*other, type.element), concession.warning});
    }
  }
}

}  // namespace

Expectation expected_results(const CaseSpec& spec, std::span<const CallGroup> call_groups, const Script& script,
                             const FloatRules& rules) {
  const Row& row = spec.row;
  const size_t items = script.controls.size();
  Expectation expectation{.buffer = kResults,
                          .type = spec.result(),
                          .expected = Bytes(spec.situation.calls * items * spec.result().bytes()),
                          .expression = row.summary.empty() ? row.source : row.summary};
  for (size_t call = 0; call < spec.situation.calls; ++call) {
    for (size_t number = 0; number < call_groups.size(); ++number) {
      add_results(expectation, row, call_groups[number], script.calls[number][call], call * items, rules);
    }
  }
  std::ranges::sort(expectation.allowances, {}, &Allowance::lane);
  expectation.provenance = [&row, call_groups, &script, items](size_t element, int lane) {
    const auto [number, rank] = seat_of(element % items, call_groups);
    const ScriptedCall& scripted = script.calls[number][element / items];
    const std::string inputs =
        scripted.call.active[rank] ? formatted("inputs: {}", scripted.pattern) : "which it does not make";
    return Provenance{formatted("{} ({}; call {}, {})", element % items, seat_text(row, call_groups[number], rank),
                                element / items + 1, inputs),
                      shown_inputs(row, scripted.call, rank, lane)};
  };
  return expectation;
}

Expectation expected_side_values(const CaseSpec& spec, std::span<const CallGroup> call_groups, const Script& script) {
  Expectation expectation{.buffer = kSideValues,
                          .type = kUint,
                          .expected = Bytes(script.controls.size() * kUint.bytes()),
                          .expression = "a private value, computed from the start value before and after the calls"};
  for (const CallGroup& callers : call_groups) {
    const auto size = static_cast<uint32_t>(callers.items.size());
    for (uint32_t rank = 0; rank < size; ++rank) {
      const size_t item = callers.items[rank];
      store_lane(expectation.expected, Scalar::u32, item,
                 spec.situation.side_value({script.controls[item], script.noise[item], rank, size}));
    }
  }
  expectation.provenance = [&row = spec.row, call_groups, &script](size_t item, int /*lane*/) {
    const auto [number, rank] = seat_of(item, call_groups);
    return Provenance{
        formatted("{} ({})", item, seat_text(row, call_groups[number], rank)),
        {{"path number", Scalar::u32, script.controls[item]}, {"start value", Scalar::u32, script.noise[item]}}};
  };
  return expectation;
}

Expectation expected_mapping(Bytes mapping) {
  const size_t items = mapping.size() / kUint.bytes() / kMappingArrays;
  const auto provenance = [items](size_t element, int /*lane*/) {
    constexpr std::array kQueries{"get_sub_group_id", "get_sub_group_local_id", "get_max_sub_group_size"};
    return Provenance{formatted("{} (its {})", element % items, kQueries[element / items])};
  };
  return {.buffer = kCommonBuffers,
          .type = kUint,
          .expected = std::move(mapping),
          .expression = "the sub-group mapping, which has to be the same in each launch of one kernel and size",
          .provenance = provenance};
}

std::vector<Membership> memberships_in(const Bytes& mapping) {
  std::vector<Membership> memberships(mapping.size() / kUint.bytes() / kMappingArrays);
  for (size_t item = 0; item < memberships.size(); ++item) {
    const auto field = [&](size_t array) {
      return static_cast<uint32_t>(load_lane(mapping, Scalar::u32, array * memberships.size() + item));
    };
    memberships[item] = {field(0), field(1), field(2)};
  }
  return memberships;
}

}  // namespace gauntlet::collective
