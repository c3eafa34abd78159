#include "families/expr/emit.h"

#include <map>
#include <memory>

#include "base/text.h"
#include "families/expr/constant_vector.h"
#include "families/expr/real_results.h"
#include "families/expr/slot_data.h"
#include "families/expr/slot_source.h"
#include "kit/shapes.h"

namespace gauntlet {
namespace {

constexpr size_t kMostItemsInLaunch = 4096;

struct Slots {
  std::vector<Slot> single;
  std::vector<std::vector<Slot>> of_constant_vectors;
};

Slots slots_of(std::span<const CaseSpec> specs, const KernelRequest& request) {
  Slots all;
  for (size_t member = 0; member < specs.size(); ++member) {
    const CaseSpec& spec = specs[member];
    const std::vector<SlotPlan> plans = plan_slots(spec);
    const auto groups = group_literals(spec, plans, request.seed);
    const auto table = spec.amount == Amount::full && has_like_lanes(spec.overload)
                           ? TupleTable::of(spec.overload, request.seed)
                           : nullptr;
    std::vector<Slot> slots;
    for (size_t part = 0; part < plans.size(); ++part) {
      if (request.options.parts.meets(part)) {
        slots.push_back({spec, plans[part], member, part, groups[part], table});
      }
    }
    if (!request.options.is_plain) {
      std::ranges::move(take_constant_slots(slots), std::back_inserter(all.of_constant_vectors));
    }
    std::ranges::move(slots, std::back_inserter(all.single));
  }
  return all;
}

struct Statements {
  Layout layout;
  std::vector<PlacedSlot> slots;
  std::vector<ConstantVector> constant_vectors;
};

// For the most work-items whose arrays fit the device's buffers.
Statements placed(const Slots& slots, const CaseSpec& spec, const KernelRequest& request) {
  const Capabilities& caps = request.caps;
  const std::string_view space = spec.situation.input_space;
  const size_t input_limit = std::min(caps.buffer_limit(), space == "constant" ? caps.facts.constant_bytes : SIZE_MAX);
  for (size_t items = std::min({spec.items(), kMostItemsInLaunch, request.options.most_in_launch});; items /= 2) {
    Statements all{Layout(items, request.options.is_plain, space)};
    for (const Slot& slot : slots.single) {
      all.slots.push_back(all.layout.place(slot, slots.single.size() == 1 ? "" : std::to_string(all.slots.size())));
    }
    for (const std::vector<Slot>& lanes : slots.of_constant_vectors) {
      all.constant_vectors.emplace_back(lanes, all.layout);
    }
    if (items == 1 || (all.layout.output_bytes() <= caps.buffer_limit() && all.layout.input_bytes() <= input_limit)) {
      return all;
    }
  }
}

// Slots with operands of the same types share their variables. Clang marks where each variable lives with two calls,
// and Intel's runtime would spend a tenth of its time on those.
std::string body_of(const Statements& statements) {
  std::string body;
  std::map<std::string, std::string> blocks;
  for (const PlacedSlot& slot : statements.slots) {
    body += local_array_of(slot);
    blocks[declarations_of(slot)] += source_of(slot, slot.output_place.element("id"));
  }
  for (const auto& [declarations, slots] : blocks) {
    body += declarations.empty() ? slots : formatted(" {{\n{}{} }}\n", declarations, slots);
  }
  for (const ConstantVector& constant_vector : statements.constant_vectors) {
    body += constant_vector.source();
  }
  return body;
}

KernelText kernel_of(const Statements& statements, const KernelRequest& request, bool is_outlined) {
  const std::string& name = request.name;
  KernelText kernel{.name = name, .parameters = statements.layout.parameters()};
  for (const Slot& slot : statements.slots) {
    std::ranges::move(parameters_of(slot), std::back_inserter(kernel.parameters));
  }
  if (request.options.is_routine) {
    kernel.body = body_of(statements);
  } else if (is_outlined) {
    kernel.before =
        formatted("void {}_body({}, const size_t id) {{\n{}}}\n", name, kernel.parameter_list(), body_of(statements));
    kernel.body = formatted("  {}_body(out, in, get_global_id(0));\n", name);
  } else {
    kernel.body = "  const size_t id = get_global_id(0);\n" + body_of(statements);
  }
  return kernel;
}

void run_launches(const Statements& statements, const CaseSpec& spec, const KernelRequest& request,
                  Launcher& launcher) {
  const Capabilities& caps = request.caps;
  const FloatEnvironment environment = float_environment(caps, spec.situation.build);
  std::vector<SlotData> data;
  data.reserve(statements.slots.size());
  for (const PlacedSlot& slot : statements.slots) {
    data.emplace_back(slot, request.seed, environment, request.options.is_brief);
    if (!has_rules(slot.spec.overload, environment)) {
      launcher.skip(slot.member, kNeedsRules);
    }
  }
  const size_t items = statements.layout.items();
  const Range range = line_range(items, caps.facts.max_group_extent, launcher.limits());
  for (size_t round = 0; round < spec.rounds(); ++round) {
    for (size_t first_item = 0; first_item < spec.items(); first_item += items) {
      Launch launch = statements.layout.empty_launch(range);
      launch.first_item = round * spec.items() + first_item;
      for (SlotData& slot : data) {
        slot.add_to(launch, round, first_item);
      }
      for (const ConstantVector& constant_vector : statements.constant_vectors) {
        constant_vector.add_to(launch);
      }
      if (request.options.items.meets(launch.first_item, items)) {
        launcher.run(launch);
      } else if (launch.first_item > request.options.items.first) {
        return;
      }
    }
  }
}

// A driver vectorises across work-items by the widest type in the kernel, or not at all if that is a wide vector. So
// types of different shapes stay apart, as far as there are cases enough to fill kernels.
size_t shape_class(const CaseSpec& spec) {
  const Situation& situation = spec.situation;
  const Type type = spec.overload.type;
  if (spec.is_folded()) {
    return 0;  // Nothing is left to vectorise.
  }
  const bool is_rare = situation.tolerated != Domain::defined;
  if (!type.is_vector()) {
    return is_rare || situation.name.empty() ? 1 : kMaxWidth + bytes_of(type.element);
  }
  const bool is_common = !is_rare && situation.build == Build{} && situation.flow.trips == nullptr &&
                         situation.input_space == "global" && situation.origin != Origin::argument;
  return is_common ? type.width : (type.width <= 4 ? 4 : kMaxWidth);
}

// No driver that asks for a function vectorises what is folded, or vectors, across work-items. Scalars and the `buffer`
// cases are there to meet its loop over work-items, and so are control flow and kernel arguments.
bool can_outline(const CaseSpec& spec) {
  const Situation& situation = spec.situation;
  const bool needs_no_loop = spec.overload.type.is_vector() && !spec.variant().is_plain() &&
                             situation.flow.trips == nullptr && situation.origin != Origin::argument;
  return spec.overload.operation->pointer_space != "local" && (spec.is_folded() || needs_no_loop);
}

}  // namespace

// A build option is met as well beside cases of other shapes, and has too few cases in a sample to fill kernels.
uint64_t fusion_key(const CaseSpec& spec, bool is_away) {
  const Situation& situation = spec.situation;
  const size_t shape = is_away && situation.build != Build{} ? 0 : shape_class(spec);
  const bool is_buffer = spec.variant().is_plain();  // They bring no others along.
  uint64_t key = fixed_hash(situation.input_space, fixed_hash(situation.flow.slot_template));
  for (const size_t part :
       {shape, spec.items(), spec.rounds(), static_cast<size_t>(situation.tolerated), static_cast<size_t>(is_buffer)}) {
    key = key * 1000003 + part;
  }
  return spec.overload.operation->is_real() ? ~key : key;
}

// Of the scalars, the plain integers are enough to meet a vectoriser.
bool can_be_routine(const CaseSpec& spec) {
  const Operation& row = *spec.overload.operation;
  const bool needs_only_arenas = row.pointer_space != "local" && spec.situation.input_space == "global" &&
                                 spec.situation.origin != Origin::argument;
  return needs_only_arenas && (spec.overload.type.is_vector() || row.is_real() || !spec.variant().is_plain());
}

Kernel emit_expressions(std::span<const CaseSpec> specs, const KernelRequest& request) {
  const CaseSpec& first = specs.front();
  const auto statements = std::make_shared<const Statements>(placed(slots_of(specs, request), first, request));
  const auto drive = [=](Launcher& launcher) { run_launches(*statements, first, request, launcher); };
  const bool is_outlined = request.options.may_outline && std::ranges::all_of(specs, can_outline);
  return {kernel_of(*statements, request, is_outlined), drive};
}

}  // namespace gauntlet
