#include "collective/expectations.h"

#include <cmath>

#include "base/floating.h"
#include "base/text.h"
#include "collective/source.h"

namespace gauntlet::collective {
namespace {

constexpr size_t kShownOperands = 8;
constexpr Type kUint{Scalar::u32};

struct Seat {
  size_t team;
  size_t rank;
};

Seat seat_of(size_t item, std::span<const Team> teams) {
  for (size_t team = 0;; ++team) {
    const std::vector<size_t>& items = teams[team].items;
    if (const auto found = std::ranges::find(items, item); found != items.end()) {
      return {team, static_cast<size_t>(found - items.begin())};
    }
  }
}

std::string seat_text(const Row& row, const Team& team, size_t rank) {
  const std::string sub_group = row.scope == Scope::sub_group ? formatted("sub-group {} of ", team.standing.id) : "";
  return formatted("local id {} of {} in {}group {}", rank, team.items.size(), sub_group, team.group);
}

// The operands of the ranks up to this one, and of the rank that the argument may name.
std::vector<NamedBits> shown_inputs(const Row& row, const Call& call, size_t rank, int lane) {
  std::vector<NamedBits> inputs;
  const size_t end = std::min(call.size(), std::max(rank + 1, kShownOperands));
  for (size_t other = 0; other < call.size(); ++other) {
    const bool is_near = other < end && other + kShownOperands >= end;
    if (call.active[other] && (is_near || (row.argument != nullptr && other == call.a[rank]))) {
      inputs.push_back({formatted("x of {}", other), call.type.element, call.operand(other, lane % call.type.width)});
    }
  }
  if (row.argument != nullptr) {
    inputs.push_back({"a", Scalar::u32, call.a[rank]});
  }
  return inputs;
}

std::optional<Allowance> allowance_for(size_t lane, Outcome outcome, Meaning meaning, Scalar scalar,
                                       bool has_infinities) {
  using enum Allowance::Kind;
  if (!outcome) {
    return Allowance{lane, any_value};
  }
  if (meaning == Meaning::truth && *outcome != 0) {
    return Allowance{lane, any_nonzero};
  }
  if (meaning == Meaning::number && is_floating(scalar)) {
    const double value = floating_value(*outcome, scalar);
    if (value == 0) {
      return Allowance{lane, other_bits, floating_bits(-value, scalar)};
    }
    if (std::isinf(value) && !has_infinities) {
      return Allowance{lane, any_value};
    }
  }
  return std::nullopt;
}

void add_results(Expectation& expectation, const Row& row, const Team& team, const ScriptedCall& scripted,
                 size_t first_element, bool has_infinities) {
  const Type type = expectation.type;
  for (size_t index = 0; index < scripted.results.size(); ++index) {
    const size_t rank = index / type.width;
    if (!scripted.call.active[rank]) {
      continue;
    }
    const size_t lane = (first_element + team.items[rank]) * type.stored_lanes() + index % type.width;
    const Outcome outcome = scripted.results[index];
    store_lane(expectation.expected, type.element, lane, outcome.value_or(0));
    if (const auto allowance = allowance_for(lane, outcome, row.meaning, type.element, has_infinities)) {
      expectation.allowances.push_back(*allowance);
    }
    if (const Outcome other = rank == 0 && row.other_first_result ? row.other_first_result(type.element) : Outcome{}) {
      expectation.allowances.push_back({lane, Allowance::Kind::other_bits, *other});
    }
    if (const Outcome other = row.concession.result(scripted.call)) {
      expectation.allowances.push_back(
          {.lane = lane, .kind = Allowance::Kind::other_bits, .other_bits = *other, .warning = row.concession.warning});
    }
  }
}

}  // namespace

Expectation expected_results(const Recipe& recipe, std::span<const Team> teams, const Script& script,
                             bool has_infinities) {
  const Row& row = recipe.row;
  const size_t items = script.controls.size();
  Expectation expectation{.buffer = kResults,
                          .type = recipe.result(),
                          .expected = Bytes(recipe.situation.calls * items * recipe.result().bytes()),
                          .expression = row.summary.empty() ? row.source : row.summary};
  for (size_t call = 0; call < recipe.situation.calls; ++call) {
    for (size_t team = 0; team < teams.size(); ++team) {
      add_results(expectation, row, teams[team], script.calls[team][call], call * items, has_infinities);
    }
  }
  std::ranges::sort(expectation.allowances, {}, &Allowance::lane);
  expectation.provenance = [&row, teams, &script, items](size_t element, int lane) {
    const auto [team, rank] = seat_of(element % items, teams);
    const ScriptedCall& scripted = script.calls[team][element / items];
    const std::string inputs =
        scripted.call.active[rank] ? formatted("inputs: {}", scripted.pattern) : "which it does not make";
    return Provenance{formatted("{} ({}; call {}, {})", element % items, seat_text(row, teams[team], rank),
                                element / items + 1, inputs),
                      shown_inputs(row, scripted.call, rank, lane)};
  };
  return expectation;
}

Expectation expected_witnesses(const Recipe& recipe, std::span<const Team> teams, const Script& script) {
  Expectation expectation{.buffer = kWitnesses,
                          .type = kUint,
                          .expected = Bytes(script.controls.size() * kUint.bytes()),
                          .expression = "the witness, a private value that is computed around the calls"};
  for (const Team& team : teams) {
    const auto size = static_cast<uint32_t>(team.items.size());
    for (uint32_t rank = 0; rank < size; ++rank) {
      const size_t item = team.items[rank];
      store_lane(expectation.expected, Scalar::u32, item,
                 recipe.situation.witness({script.controls[item], script.noise[item], rank, size}));
    }
  }
  expectation.provenance = [&row = recipe.row, teams, &script](size_t item, int /*lane*/) {
    const auto [team, rank] = seat_of(item, teams);
    return Provenance{formatted("{} ({})", item, seat_text(row, teams[team], rank)),
                      {{"control", Scalar::u32, script.controls[item]}, {"noise", Scalar::u32, script.noise[item]}}};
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
