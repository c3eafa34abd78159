#include "expr/emit.h"

#include <bit>
#include <memory>

#include "base/template.h"
#include "expr/slot.h"

namespace gauntlet {
namespace {

// CPU drivers vectorise across the work-items of a group, and that path has bugs of its own.
constexpr size_t kGroupSize = 64;
constexpr size_t kMostItemsInLaunch = 4096;

// The most work-items whose arrays fit the device's buffers.
Layout place_slots(std::span<Slot> slots, const Recipe& recipe, const Capabilities& caps) {
  const bool is_constant = recipe.situation.input_space == "constant";
  const size_t input_limit = std::min(caps.buffer_limit(), is_constant ? caps.facts.constant_bytes : SIZE_MAX);
  for (size_t items = std::min(recipe.items(), kMostItemsInLaunch);; items /= 2) {
    Layout layout{items};
    for (Slot& slot : slots) {
      slot.place(layout);
    }
    if (items == 1 || (layout.output.size() <= caps.buffer_limit() && layout.input_bytes <= input_limit)) {
      return layout;
    }
  }
}

}  // namespace

uint64_t fusion_key(const Recipe& recipe) {
  const Situation& situation = recipe.situation;
  // Scalars and narrow vectors stay apart from wide ones, which would stop a driver from vectorising the kernel.
  uint64_t key = fixed_hash(situation.input_space, fixed_hash(situation.flow.slot_template));
  for (const size_t part : {static_cast<size_t>(recipe.overload.type.width), recipe.items(), recipe.rounds(),
                            static_cast<size_t>(situation.tolerated)}) {
    key = key * 1000003 + part;
  }
  return key;
}

Kernel emit_expressions(std::span<const Recipe> recipes, const KernelRequest& request) {
  const auto slots = std::make_shared<std::vector<Slot>>();
  for (size_t member = 0; member < recipes.size(); ++member) {
    for (const SlotPlan& plan : plan_slots(recipes[member])) {
      slots->emplace_back(recipes[member], plan, member, request.seed);
    }
  }
  const Recipe& first = recipes.front();
  const Layout layout = place_slots(*slots, first, request.caps);
  std::string parameters;
  std::string body;
  for (const Slot& slot : *slots) {
    parameters += slot.parameters();
    body += slot.source();
  }
  const size_t widest_group = std::min<size_t>({kGroupSize, layout.items, request.caps.facts.max_group_extent[0]});
  const auto drive = [=](Launcher& launcher) {
    const size_t group = std::bit_floor(std::min(widest_group, launcher.limits().max_group_size));
    for (size_t round = 0; round < first.rounds(); ++round) {
      for (size_t first_item = 0; first_item < first.items(); first_item += layout.items) {
        Launch launch{.buffers = {{Bytes(layout.output.size())}, {Bytes(std::max(layout.input_bytes, kGuardBytes))}},
                      .arguments = {BufferArgument{kOutputBuffer}, BufferArgument{kInputBuffer}},
                      .range = {.global = {layout.items, 1, 1}, .local = {group, 1, 1}}};
        for (Slot& slot : *slots) {
          slot.add_to(launch, round, first_item);
        }
        launcher.run(launch);
      }
    }
  };
  return {expand(kernel_template("expr/kernel.cl"), {{"NAME", request.name},
                                                     {"INPUT_SPACE", std::string(first.situation.input_space)},
                                                     {"PARAMETERS", parameters},
                                                     {"SLOTS", body}}),
          drive};
}

}  // namespace gauntlet
