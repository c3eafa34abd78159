#include "families/collective/script.h"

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

ScriptWriter::ScriptWriter(const CaseSpec& spec, std::span<const CallGroup> call_groups, bool has_infinities,
                           uint64_t seed)
    : spec_(spec),
      call_groups_(call_groups),
      room_{.scalar = spec.type.element, .has_infinities = has_infinities},
      random_(seed, spec.row.name, spec.type.element) {
  for (const CallGroup& callers : call_groups) {
    turns_[callers.items.size()] = 0;
    if (spec.situation.operand != Operand::own) {
      room_.repeats = std::max(room_.repeats, callers.items.size());
    }
  }
}

bool ScriptWriter::is_finished() const {
  const bool has_had_every_control = scripts_ + call_groups_.back().group >= kControls;
  return has_had_every_control && std::ranges::all_of(turns_, [&](const auto& taken) {
           return taken.second >= spec_.row.inputs->turns(taken.first);
         });
}

Script ScriptWriter::next() {
  Script script;
  for (const CallGroup& callers : call_groups_) {
    script.controls.resize(script.controls.size() + callers.items.size());
  }
  script.noise.resize(script.controls.size());
  std::ranges::generate(script.noise, [&] { return random_.bits() >> 33; });
  for (size_t number = 0; number < call_groups_.size(); ++number) {
    choose_controls(number, script.controls);
    script.calls.emplace_back();
    for (size_t call = 0; call < spec_.situation.calls; ++call) {
      script.calls.back().push_back(write_call(call_groups_[number], call, script));
    }
  }
  ++scripts_;
  return script;
}

void ScriptWriter::choose_controls(size_t call_group, std::span<uint32_t> controls) {
  const CallGroup& callers = call_groups_[call_group];
  const Spread spread = spec_.situation.spread;
  const size_t kind = scripts_ + (spread == Spread::group ? callers.group : call_group);
  const size_t position = random_.below(callers.items.size());
  for (size_t rank = 0; rank < callers.items.size(); ++rank) {
    controls[callers.items[rank]] =
        spread == Spread::item ? takes_odd_side(kind, rank, position, random_) : kind % kControls;
  }
}

// The script holds the calls before this one.
ScriptedCall ScriptWriter::write_call(const CallGroup& callers, size_t index, const Script& script) {
  const Row& row = spec_.row;
  const size_t size = callers.items.size();
  Call call{spec_.type, callers.standing, std::vector<bool>(size), std::vector<uint64_t>(size * spec_.type.width),
            std::vector<uint32_t>(size)};
  std::vector<size_t> active;
  std::vector<size_t> inactive;
  for (size_t rank = 0; rank < size; ++rank) {
    call.active[rank] = spec_.situation.makes_call(script.controls[callers.items[rank]], index);
    (call.active[rank] ? active : inactive).push_back(rank);
  }
  if (!inactive.empty()) {  // Values that spoil the result if they get into it.
    draw_operands(call, inactive, row.inputs->turn(random_.bits(), inactive.size(), random_));
  }
  if (active.empty()) {
    return {call, "none"};
  }
  const bool is_chained = spec_.situation.operand == Operand::previous_result && index != 0;
  const size_t number = is_chained ? random_.below(row.inputs->turns(size)) : turns_[size]++;
  const Inputs::Turn turn = row.inputs->turn(number, active.size(), random_);
  draw_operands(call, active, turn);
  if (is_chained) {
    std::ranges::transform(script.calls.back().back().results, call.x.begin(),
                           [](Outcome result) { return result.value_or(0); });
  } else if (spec_.situation.operand == Operand::one_for_the_group) {
    share_operand(call, callers.standing.id == 0 ? call : script.calls[script.calls.size() - 2].front().call);
  }
  for (size_t rank = 0; rank < size && row.argument != nullptr; ++rank) {
    call.a[rank] = row.argument({active[turn.position], number, rank, size, callers.standing.max_size, random_});
  }
  return {call, is_chained ? "the results before" : turn.pattern.name, row.reference(call)};
}

void ScriptWriter::draw_operands(Call& call, std::span<const size_t> ranks, Inputs::Turn turn) {
  for (int lane = 0; lane < call.type.width; ++lane) {
    const std::vector<uint64_t> values = draw(*spec_.row.inputs, turn, ranks.size(), lane, room_, random_);
    for (size_t index = 0; index < ranks.size(); ++index) {
      call.x[ranks[index] * call.type.width + lane] = values[index];
    }
  }
}

}  // namespace gauntlet::collective
