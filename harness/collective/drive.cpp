#include "collective/drive.h"

#include "base/text.h"
#include "collective/expectations.h"
#include "collective/source.h"

namespace gauntlet::collective {
namespace {

// A sub-group's slots are spread out, and a smaller last sub-group leaves holes among them.
size_t slots_per_item(const Row& row) { return row.scope == Scope::sub_group ? 2 : 1; }

// Zero if the kernel's own local memory leaves no room for its argument.
size_t most_group_items(const Recipe& recipe, const Capabilities& caps, KernelLimits kernel) {
  const size_t most = std::min<size_t>(kernel.max_group_size, caps.facts.max_group_size);
  if (recipe.row.memory == Memory::none) {
    return most;
  }
  const size_t taken = std::min<size_t>(round_up(kernel.local_bytes, kGuardBytes), caps.facts.local_bytes);
  const size_t slots = recipe.row.memory == Memory::local_array
                           ? local_array_length(recipe, caps)
                           : (caps.facts.local_bytes - taken) / recipe.type.bytes();
  return std::min(most, slots / slots_per_item(recipe.row));
}

size_t most_launch_items(const Recipe& recipe, const Capabilities& caps) {
  const size_t arrays = std::max(recipe.situation.calls, kMappingArrays);
  const size_t widest = std::max({recipe.type.bytes(), recipe.result().bytes(), sizeof(uint32_t)});
  return (caps.buffer_limit() - std::min(caps.buffer_limit(), 2 * kGuardBytes)) / (arrays * widest);
}

// All its inputs are zero, which every row and situation accepts.
Launch blank_launch(const Recipe& recipe, const Range& range, size_t groups) {
  const size_t items = volume(range.global);
  const size_t operands = recipe.situation.calls * items;
  Launch launch{.range = range};
  const auto add_buffer = [&](Type type, size_t bytes) {
    launch.arguments.emplace_back(BufferArgument{launch.buffers.size()});
    launch.buffers.push_back({Bytes(bytes), type});
  };
  add_buffer(recipe.result(), operands * recipe.result().bytes() + 2 * kGuardBytes);
  add_buffer(recipe.type, operands * recipe.type.bytes());
  add_buffer({Scalar::u32}, operands * sizeof(uint32_t));
  add_buffer({Scalar::u32}, 2 * items * sizeof(uint32_t));
  add_buffer({Scalar::u32}, items * sizeof(uint32_t) + 2 * kGuardBytes);
  if (recipe.row.scope == Scope::sub_group) {
    add_buffer({Scalar::u32}, kMappingArrays * items * sizeof(uint32_t) + 2 * kGuardBytes);
  }
  const size_t slots = volume(range.local) * slots_per_item(recipe.row);
  if (recipe.row.memory != Memory::none) {
    add_buffer(recipe.type, groups * slots * recipe.type.bytes());
    launch.arguments.emplace_back(value_argument({Scalar::u32}, std::array<Wide, 1>{slots}));
  }
  if (recipe.row.memory == Memory::local_argument) {
    launch.arguments.emplace_back(LocalArgument{slots * recipe.type.bytes()});
  }
  return launch;
}

void store_inputs(Launch& launch, const Recipe& recipe, const Team& team, std::span<const ScriptedCall> calls,
                  const Script& script) {
  const size_t items = script.controls.size();
  const Situation& situation = recipe.situation;
  const auto store = [&](BufferIndex buffer, Scalar scalar, size_t lane, uint64_t bits) {
    store_lane(launch.buffers[buffer].contents, scalar, lane, bits);
  };
  for (size_t rank = 0; rank < team.items.size(); ++rank) {
    const size_t item = team.items[rank];
    store(kControlsAndNoise, Scalar::u32, situation.spread == Spread::group ? team.group : item, script.controls[item]);
    store(kControlsAndNoise, Scalar::u32, items + item, script.noise[item]);
    for (size_t index = 0; index < calls.size(); ++index) {
      const Call& call = calls[index].call;
      const size_t element = situation.operand == Operand::one_for_the_group ? team.group : index * items + item;
      for (int lane = 0; lane < call.type.width; ++lane) {
        store(kOperands, call.type.element, element * call.type.stored_lanes() + lane, call.operand(rank, lane));
      }
      store(kArguments, Scalar::u32, index * items + item, call.a[rank]);
    }
  }
}

// `blank` already expects the mapping that the teams come from, if they are sub-groups.
void run_scripts(const Recipe& recipe, const Launch& blank, std::span<const Team> teams, const Capabilities& caps,
                 uint64_t seed, Launcher& launcher) {
  const bool has_infinities = caps.has_infinities(recipe.type.element);
  for (ScriptWriter writer(recipe, teams, has_infinities, seed); !writer.is_finished();) {
    const Script script = writer.next();
    Launch launch = blank;
    for (size_t team = 0; team < teams.size(); ++team) {
      store_inputs(launch, recipe, teams[team], script.calls[team], script);
    }
    expect(launch, expected_results(recipe, teams, script, has_infinities));
    if (recipe.situation.witness != nullptr) {
      expect(launch, expected_witnesses(recipe, teams, script));
    }
    launcher.run(launch);
  }
}

// As a kernel without the row's call has it. If that one stores nothing either, it is the largest uint.
size_t max_size_without_call(const Range& range, Launcher& launcher) {
  Launch launch{.buffers = {{.type = {Scalar::u32}}}, .arguments = {BufferArgument{0}}, .range = range};
  expect(launch, {.type = {Scalar::u32}, .expected = Bytes(sizeof(uint32_t))});
  return load_lane(launcher.observe_companion(kMaxSizeSuffix, launch), Scalar::u32, 0);
}

std::optional<std::string> unsuitable(const Row& row, size_t max_size) {
  if (max_size < row.least_max_size) {
    return formatted("needs a maximum sub-group size of at least {}", row.least_max_size);
  }
  if (max_size > row.most_max_size) {
    return formatted("needs a maximum sub-group size of at most {}", row.most_max_size);
  }
  return std::nullopt;
}

}  // namespace

void drive(const Recipe& recipe, const Capabilities& caps, uint64_t seed, Launcher& launcher, size_t most_items) {
  const size_t group_items = most_group_items(recipe, caps, launcher.limits());
  if (group_items == 0) {
    return launcher.skip(0, "needs a larger CL_DEVICE_LOCAL_MEM_SIZE");
  }
  const auto& extents = caps.facts.max_group_extent;
  const Range range = fitted_range(
      recipe.shape,
      {{extents[0], extents[1], extents[2]}, group_items, std::min(most_items, most_launch_items(recipe, caps))});
  const std::vector<Team> groups = work_groups_of(range);
  Launch blank = blank_launch(recipe, range, groups.size());
  if (recipe.row.scope == Scope::work_group) {
    return run_scripts(recipe, blank, groups, caps, seed, launcher);
  }
  // Inputs depend on the sub-groups, so a first launch finds them out. Each later one has to record the same.
  Launch probe = blank;
  expect(probe, expected_mapping(Bytes(kMappingArrays * volume(range.global) * sizeof(uint32_t))));
  const Bytes mapping = launcher.observe(probe, 0);
  expect(blank, expected_mapping(mapping));
  try {
    const std::vector<Membership> memberships = memberships_in(mapping);
    const std::vector<Team> sub_groups = sub_groups_of(groups, memberships);
    if (recipe.row.checks_regular_mapping) {
      check_regular(groups, sub_groups, memberships);
    }
    if (const auto reason = unsuitable(recipe.row, sub_groups.front().standing.max_size)) {
      return launcher.skip(0, *reason);
    }
    run_scripts(recipe, blank, sub_groups, caps, seed, launcher);
  } catch (const BadMapping& bad) {
    // A compiler may take a whole kernel for undefined if a cluster in it is too large, though the call is not reached.
    if (recipe.row.least_max_size > 1 && dynamic_cast<const NoMapping*>(&bad) != nullptr) {
      if (const auto reason = unsuitable(recipe.row, max_size_without_call(range, launcher))) {
        return launcher.skip(0, *reason);
      }
    }
    launcher.fail(0, formatted("wrong sub-group mapping, in groups of {}x{}x{}: {}", range.local[0], range.local[1],
                               range.local[2], bad.what()));
  }
}

}  // namespace gauntlet::collective
