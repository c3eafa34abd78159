#include "families/collective/drive.h"

#include "base/text.h"
#include "families/collective/expectations.h"
#include "families/collective/source.h"

namespace gauntlet::collective {
namespace {

// A sub-group's slots are spread out, and a smaller last sub-group leaves holes among them.
size_t slots_per_item(const Row& row) { return row.scope == Scope::sub_group ? 2 : 1; }

// Zero if the kernel's own local memory leaves no room for its argument.
size_t most_group_items(const CaseSpec& spec, const Capabilities& caps, KernelLimits kernel) {
  const size_t most = std::min<size_t>(kernel.max_group_size, caps.facts.max_group_size);
  if (spec.row.memory == Memory::none) {
    return most;
  }
  const size_t taken = std::min<size_t>(round_up(kernel.local_bytes, kGuardBytes), caps.facts.local_bytes);
  const size_t slots = spec.row.memory == Memory::local_array ? local_array_length(spec, caps)
                                                              : (caps.facts.local_bytes - taken) / spec.type.bytes();
  return std::min(most, slots / slots_per_item(spec.row));
}

size_t most_launch_items(const CaseSpec& spec, const Capabilities& caps) {
  const size_t arrays = std::max(spec.situation.calls, kMappingArrays);
  const size_t widest = std::max({spec.type.bytes(), spec.result().bytes(), sizeof(uint32_t)});
  return (caps.buffer_limit() - std::min(caps.buffer_limit(), 2 * kGuardBytes)) / (arrays * widest);
}

// All its inputs are zero, which every row and situation accepts.
Launch blank_launch(const CaseSpec& spec, const Range& range, size_t groups) {
  const size_t items = volume(range.global);
  const size_t operands = spec.situation.calls * items;
  Launch launch{.range = range};
  const auto add_zeros = [&](Type type, size_t bytes) { add_buffer(launch, {Bytes(bytes), type}); };
  add_zeros(spec.result(), operands * spec.result().bytes() + 2 * kGuardBytes);
  add_zeros(spec.type, operands * spec.type.bytes());
  add_zeros({Scalar::u32}, operands * sizeof(uint32_t));
  add_zeros({Scalar::u32}, 2 * items * sizeof(uint32_t));
  add_zeros({Scalar::u32}, items * sizeof(uint32_t) + 2 * kGuardBytes);
  if (spec.row.scope == Scope::sub_group) {
    add_zeros({Scalar::u32}, kMappingArrays * items * sizeof(uint32_t) + 2 * kGuardBytes);
  }
  const size_t slots = volume(range.local) * slots_per_item(spec.row);
  if (spec.row.memory != Memory::none) {
    add_zeros(spec.type, groups * slots * spec.type.bytes());
    launch.arguments.emplace_back(value_argument({Scalar::u32}, std::array<Wide, 1>{slots}));
  }
  if (spec.row.memory == Memory::local_argument) {
    launch.arguments.emplace_back(LocalArgument{slots * spec.type.bytes()});
  }
  return launch;
}

void store_inputs(Launch& launch, const CaseSpec& spec, const CallGroup& callers, std::span<const ScriptedCall> calls,
                  const Script& script) {
  const size_t items = script.controls.size();
  const Situation& situation = spec.situation;
  const auto store = [&](BufferIndex buffer, Scalar scalar, size_t lane, uint64_t bits) {
    store_lane(launch.buffers[buffer].contents, scalar, lane, bits);
  };
  for (size_t rank = 0; rank < callers.items.size(); ++rank) {
    const size_t item = callers.items[rank];
    store(kControlsAndNoise, Scalar::u32, situation.spread == Spread::group ? callers.group : item,
          script.controls[item]);
    store(kControlsAndNoise, Scalar::u32, items + item, script.noise[item]);
    for (size_t index = 0; index < calls.size(); ++index) {
      const Call& call = calls[index].call;
      const size_t element = situation.operand == Operand::one_for_the_group ? callers.group : index * items + item;
      for (int lane = 0; lane < call.type.width; ++lane) {
        store(kOperands, call.type.element, element * call.type.stored_lanes() + lane, call.operand(rank, lane));
      }
      store(kArguments, Scalar::u32, index * items + item, call.a[rank]);
    }
  }
}

// `blank` already expects the mapping that the call groups come from, if they are sub-groups.
void run_scripts(const CaseSpec& spec, const Launch& blank, std::span<const CallGroup> call_groups,
                 const Capabilities& caps, uint64_t seed, Launcher& launcher) {
  const FloatRules rules = float_rules(caps, spec.type.element);
  for (ScriptWriter writer(spec, call_groups, rules.has_infinities, seed); !writer.is_finished();) {
    const Script script = writer.next();
    Launch launch = blank;
    for (size_t number = 0; number < call_groups.size(); ++number) {
      store_inputs(launch, spec, call_groups[number], script.calls[number], script);
    }
    expect(launch, expected_results(spec, call_groups, script, rules));
    if (spec.situation.side_value != nullptr) {
      expect(launch, expected_side_values(spec, call_groups, script));
    }
    launcher.run(launch);
  }
}

// As a kernel without the row's call has it. If that one stores nothing either, it is the largest uint.
size_t max_size_without_call(const Range& range, Launcher& launcher) {
  Launch launch{.range = range};
  add_output(launch, {.type = {Scalar::u32}, .expected = Bytes(sizeof(uint32_t))});
  return load_lane(launcher.observe_companion(kMaxSizeSuffix, launch), Scalar::u32, 0);
}

std::optional<std::string> unsuitable(const Row& row, size_t max_size) {
  if (max_size < row.sub_group.least_max_size) {
    return formatted("needs a maximum sub-group size of at least {}", row.sub_group.least_max_size);
  }
  if (max_size > row.sub_group.most_max_size) {
    return formatted("needs a maximum sub-group size of at most {}", row.sub_group.most_max_size);
  }
  return std::nullopt;
}

}  // namespace

void drive(const CaseSpec& spec, const Capabilities& caps, uint64_t seed, Launcher& launcher, size_t most_items) {
  const size_t group_items = most_group_items(spec, caps, launcher.limits());
  if (group_items == 0) {
    return launcher.skip(0, "needs a larger CL_DEVICE_LOCAL_MEM_SIZE");
  }
  const Range range = fitted_range(
      spec.shape, {caps.facts.max_group_extent, group_items, std::min(most_items, most_launch_items(spec, caps))});
  const std::vector<CallGroup> groups = work_groups_of(range);
  Launch blank = blank_launch(spec, range, groups.size());
  if (spec.row.scope == Scope::work_group) {
    return run_scripts(spec, blank, groups, caps, seed, launcher);
  }
  // Inputs depend on the sub-groups, so a first launch finds them out. Each later one has to record the same.
  Launch probe = blank;
  expect(probe, expected_mapping(Bytes(kMappingArrays * volume(range.global) * sizeof(uint32_t))));
  const Bytes mapping = launcher.observe(probe, 0);
  expect(blank, expected_mapping(mapping));
  try {
    const std::vector<Membership> memberships = memberships_in(mapping);
    const std::vector<CallGroup> sub_groups = sub_groups_of(groups, memberships);
    if (spec.row.sub_group.checks_regular_mapping) {
      check_regular(groups, sub_groups, memberships);
    }
    if (const auto reason = unsuitable(spec.row, sub_groups.front().standing.max_size)) {
      return launcher.skip(0, *reason);
    }
    run_scripts(spec, blank, sub_groups, caps, seed, launcher);
  } catch (const BadMapping& bad) {
    // A compiler may take a whole kernel for undefined if a cluster in it is too large, though the call is not reached.
    if (spec.row.sub_group.least_max_size > 1 && dynamic_cast<const NoMapping*>(&bad) != nullptr) {
      if (const auto reason = unsuitable(spec.row, max_size_without_call(range, launcher))) {
        return launcher.skip(0, *reason);
      }
    }
    launcher.fail(0, formatted("wrong sub-group mapping, in groups of {}x{}x{}: {}", range.local[0], range.local[1],
                               range.local[2], bad.what()));
  }
}

}  // namespace gauntlet::collective
