#include "collective/script.h"

namespace gauntlet::collective {
namespace {

// Whether a rank takes the odd side of a divergent branch.
bool takes_odd_side(size_t kind, size_t rank, size_t position, Random& random) {
  switch (kind % 8) {
    case 0:
      return rank == position;
    case 1:
      return rank != position;
    case 2:
      return rank >= position;
    case 3:
      return rank <= position;
    case 4:
      return rank % 2 == position % 2;
    default:
      return random.below(4) < kind % 4;
  }
}

// Every item gets the operand of the first item of `source`.
void share_operand(Call& call, const Call& source) {
  for (size_t index = 0; index < call.x.size(); ++index) {
    call.x[index] = source.x[index % call.type.width];
  }
}

}  // namespace

ScriptWriter::ScriptWriter(const Recipe& recipe, std::span<const Team> teams, bool has_infinities, uint64_t seed)
    : recipe_(recipe),
      teams_(teams),
      room_{.scalar = recipe.type.element, .has_infinities = has_infinities},
      random_(seed, recipe.row.name, recipe.type.element) {
  for (const Team& team : teams) {
    turns_[team.items.size()] = 0;
    if (recipe.situation.operand != Operand::own) {
      room_.repeats = std::max(room_.repeats, team.items.size());
    }
  }
}

bool ScriptWriter::is_finished() const {
  const bool has_had_every_control = scripts_ + teams_.back().group >= kControls;
  return has_had_every_control && std::ranges::all_of(turns_, [&](const auto& taken) {
           return taken.second >= recipe_.row.inputs->turns(taken.first);
         });
}

Script ScriptWriter::next() {
  Script script;
  for (const Team& team : teams_) {
    script.controls.resize(script.controls.size() + team.items.size());
  }
  script.noise.resize(script.controls.size());
  std::ranges::generate(script.noise, [&] { return random_.bits() >> 33; });
  for (size_t team = 0; team < teams_.size(); ++team) {
    choose_controls(team, script.controls);
    script.calls.emplace_back();
    for (size_t call = 0; call < recipe_.situation.calls; ++call) {
      script.calls.back().push_back(write_call(teams_[team], call, script));
    }
  }
  ++scripts_;
  return script;
}

void ScriptWriter::choose_controls(size_t team_index, std::span<uint32_t> controls) {
  const Team& team = teams_[team_index];
  const Spread spread = recipe_.situation.spread;
  const size_t kind = scripts_ + (spread == Spread::group ? team.group : team_index);
  const size_t position = random_.below(team.items.size());
  for (size_t rank = 0; rank < team.items.size(); ++rank) {
    controls[team.items[rank]] =
        spread == Spread::item ? takes_odd_side(kind, rank, position, random_) : kind % kControls;
  }
}

// The script holds the calls before this one.
ScriptedCall ScriptWriter::write_call(const Team& team, size_t index, const Script& script) {
  const Row& row = recipe_.row;
  const size_t size = team.items.size();
  Call call{recipe_.type, team.standing, std::vector<bool>(size), std::vector<uint64_t>(size * recipe_.type.width),
            std::vector<uint32_t>(size)};
  std::vector<size_t> active;
  std::vector<size_t> inactive;
  for (size_t rank = 0; rank < size; ++rank) {
    call.active[rank] = recipe_.situation.makes_call(script.controls[team.items[rank]], index);
    (call.active[rank] ? active : inactive).push_back(rank);
  }
  if (!inactive.empty()) {  // Values that spoil the result if they get into it.
    draw_operands(call, inactive, row.inputs->turn(random_.bits(), inactive.size(), random_));
  }
  if (active.empty()) {
    return {call, "none"};
  }
  const bool is_chained = recipe_.situation.operand == Operand::previous_result && index != 0;
  const size_t number = is_chained ? random_.below(row.inputs->turns(size)) : turns_[size]++;
  const Inputs::Turn turn = row.inputs->turn(number, active.size(), random_);
  draw_operands(call, active, turn);
  if (is_chained) {
    std::ranges::transform(script.calls.back().back().results, call.x.begin(),
                           [](Outcome result) { return result.value_or(0); });
  } else if (recipe_.situation.operand == Operand::one_for_the_group) {
    share_operand(call, team.standing.id == 0 ? call : script.calls[script.calls.size() - 2].front().call);
  }
  for (size_t rank = 0; rank < size && row.argument != nullptr; ++rank) {
    call.a[rank] = row.argument({active[turn.position], number, rank, size, team.standing.max_size, random_});
  }
  return {call, is_chained ? "the results before" : turn.pattern.name, row.reference(call)};
}

void ScriptWriter::draw_operands(Call& call, std::span<const size_t> ranks, Inputs::Turn turn) {
  for (int lane = 0; lane < call.type.width; ++lane) {
    const std::vector<uint64_t> values = draw(*recipe_.row.inputs, turn, ranks.size(), lane, room_, random_);
    for (size_t index = 0; index < ranks.size(); ++index) {
      call.x[ranks[index] * call.type.width + lane] = values[index];
    }
  }
}

}  // namespace gauntlet::collective
