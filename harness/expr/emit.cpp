#include "expr/emit.h"

#include <bit>
#include <map>
#include <memory>

#include "base/template.h"
#include "base/text.h"
#include "expr/bundle.h"

namespace gauntlet {
namespace {

// CPU drivers vectorise across the work-items of a group, and that path has bugs of its own.
constexpr size_t kGroupSize = 64;
constexpr size_t kMostItemsInLaunch = 4096;

struct Statements {
  std::vector<Slot> slots;
  std::vector<Bundle> bundles;
};

Statements statements_of(std::span<const Recipe> recipes, const KernelRequest& request) {
  Statements all;
  for (size_t member = 0; member < recipes.size(); ++member) {
    const std::vector<SlotPlan> plans = plan_slots(recipes[member]);
    const auto groups = group_literals(recipes[member], plans, request.seed);
    std::vector<Slot> slots;
    for (size_t part = 0; part < plans.size(); ++part) {
      if (request.focus.parts.meets(part)) {
        slots.emplace_back(recipes[member], plans[part], groups[part], member, part, request.seed);
      }
    }
    if (!request.focus.is_plain) {
      std::ranges::move(take_bundles(slots), std::back_inserter(all.bundles));
    }
    std::ranges::move(slots, std::back_inserter(all.slots));
  }
  return all;
}

// The most work-items whose arrays fit the device's buffers.
Layout place_all(Statements& statements, const Recipe& recipe, const KernelRequest& request) {
  auto& [slots, bundles] = statements;
  const Capabilities& caps = request.caps;
  const bool is_constant = recipe.situation.input_space == "constant";
  const size_t input_limit = std::min(caps.buffer_limit(), is_constant ? caps.facts.constant_bytes : SIZE_MAX);
  for (size_t items = std::min({recipe.items(), kMostItemsInLaunch, request.focus.most_in_launch});; items /= 2) {
    Layout layout{items, request.focus.is_plain};
    for (Slot& slot : slots) {
      slot.place(layout, slots.size() == 1 ? "" : std::to_string(&slot - slots.data()));
    }
    for (Bundle& bundle : bundles) {
      bundle.place(layout);
    }
    if (items == 1 || (layout.outputs.size() <= caps.buffer_limit() && layout.input_bytes <= input_limit)) {
      return layout;
    }
  }
}

// No pointer is `restrict`: alias analysis then takes much of the time that LLVM spends on a large kernel.
std::string parameters_of(std::span<const Slot> slots, const Layout& layout, const Situation& situation) {
  std::string text = layout.is_plain ? join(layout.plain_parameters, ", ")
                                     : formatted("global uchar* out, {} const uchar* in", situation.input_space);
  for (const Slot& slot : slots) {
    text += slot.parameters();
  }
  return text;
}

// Slots with operands of the same types share their variables. Clang marks where each variable lives with two calls,
// and Intel's runtime would spend a tenth of its time on those.
std::string body_of(const Statements& statements) {
  std::map<std::string, std::string> blocks;
  for (const Slot& slot : statements.slots) {
    blocks[slot.declarations()] += slot.source();
  }
  std::string body;
  for (const auto& [declarations, slots] : blocks) {
    body += declarations.empty() ? slots : formatted(" {{\n{}{} }}\n", declarations, slots);
  }
  for (const Bundle& bundle : statements.bundles) {
    body += bundle.source();
  }
  return body;
}

Launch empty_launch(const Layout& layout, size_t group) {
  Launch launch{.buffers = layout.plain_buffers, .range = {.global = {layout.items, 1, 1}, .local = {group, 1, 1}}};
  if (!layout.is_plain) {
    launch.buffers.push_back({Bytes(layout.outputs.size())});
    launch.buffers.push_back({Bytes(std::max(layout.input_bytes, kGuardBytes))});
  }
  for (size_t buffer = 0; buffer < launch.buffers.size(); ++buffer) {
    launch.arguments.emplace_back(BufferArgument{buffer});
  }
  return launch;
}

// A driver vectorises across work-items by the widest type in the kernel, or not at all if that is a wide vector. So
// types of different shapes stay apart, as far as there are cases enough to fill kernels.
size_t shape_class(const Recipe& recipe) {
  const Situation& situation = recipe.situation;
  const Type type = recipe.overload.type;
  if (recipe.is_folded()) {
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

// No driver that asks for a function vectorises these across work-items. The `buffer` cases, control flow and kernel
// arguments are there to meet its loop over work-items, so they stay in the kernel.
bool can_outline(const Recipe& recipe) {
  const Situation& situation = recipe.situation;
  return recipe.is_folded() || (recipe.overload.type.is_vector() && !recipe.is_buffer_case() &&
                                situation.flow.trips == nullptr && situation.origin != Origin::argument);
}

}  // namespace

uint64_t fusion_key(const Recipe& recipe) {
  const Situation& situation = recipe.situation;
  const bool is_buffer = recipe.is_buffer_case();  // They bring no others along.
  uint64_t key = fixed_hash(situation.input_space, fixed_hash(situation.flow.slot_template));
  for (const size_t part : {shape_class(recipe), recipe.items(), recipe.rounds(),
                            static_cast<size_t>(situation.tolerated), static_cast<size_t>(is_buffer)}) {
    key = key * 1000003 + part;
  }
  return key;
}

Kernel emit_expressions(std::span<const Recipe> recipes, const KernelRequest& request) {
  const auto statements = std::make_shared<Statements>(statements_of(recipes, request));
  const Recipe& first = recipes.front();
  const Layout layout = place_all(*statements, first, request);
  const size_t widest_group = std::min<size_t>({kGroupSize, layout.items, request.caps.facts.max_group_extent[0]});
  const auto drive = [=, wanted = request.focus.items](Launcher& launcher) {
    const size_t group = std::bit_floor(std::min(widest_group, launcher.limits().max_group_size));
    for (size_t round = 0; round < first.rounds(); ++round) {
      for (size_t first_item = 0; first_item < first.items(); first_item += layout.items) {
        Launch launch = empty_launch(layout, group);
        launch.first_item = round * first.items() + first_item;
        for (Slot& slot : statements->slots) {
          slot.add_to(launch, round, first_item);
        }
        for (const Bundle& bundle : statements->bundles) {
          bundle.add_to(launch);
        }
        if (wanted.meets(launch.first_item, layout.items)) {
          launcher.run(launch);
        } else if (launch.first_item > wanted.first) {
          return;
        }
      }
    }
  };
  const bool is_outlined = request.focus.may_outline && std::ranges::all_of(recipes, can_outline);
  return {expand(kernel_template(is_outlined ? "expr/outlined.cl" : "expr/kernel.cl"),
                 {{"NAME", request.name},
                  {"PARAMETERS", parameters_of(statements->slots, layout, first.situation)},
                  {"SLOTS", body_of(*statements)}}),
          drive};
}

}  // namespace gauntlet
