#include "families/memory/emit.h"

#include <bit>
#include <memory>

#include "families/memory/source.h"

namespace gauntlet::memory {
namespace {

// How many work-items fit, if each takes `each` bytes.
size_t fitting(size_t bytes, size_t each) { return each == 0 ? SIZE_MAX : bytes / each; }

// A power of two.
size_t most_items_in_launch(const Workload& workload, const Footprint& footprint, const Capabilities& caps) {
  // Half of the limit is left for guards and alignment.
  const size_t most = std::min({workload.most_in_launch, fitting(caps.buffer_limit() / 2, footprint.buffer_bytes),
                                fitting(caps.facts.constant_bytes, footprint.constant_bytes)});
  return std::bit_floor(std::max<size_t>(most, 1));
}

Range range_of(const Extents& group, size_t items) {
  return {.dimensions = group[2] > 1   ? 3
                        : group[1] > 1 ? 2
                                       : 1,
          .global = {items / (group[1] * group[2]), group[1], group[2]},
          .local = group};
}

void run_launches(Launcher& launcher, std::span<const Slot> slots, const Extents& group, size_t most_items,
                  const Capabilities& caps, EmitOptions::Window wanted) {
  const Workload& workload = slots.front().row().workload;
  const size_t size = volume(group);
  const size_t step = std::min(round_up(workload.items, size), most_items / size * size);
  for (size_t first = 0; first < workload.items; first += step) {
    if (!wanted.meets(first, step)) {
      continue;
    }
    const Window window{first, step - (workload.ragged && step > size ? size / 3 : 0), size};
    Launch launch{.range = range_of(group, window.items), .first_item = first};
    for (const Slot& slot : slots) {
      slot.add_to(launch, window, caps);
    }
    launcher.run(launch);
  }
}

}  // namespace

Kernel emit_slots(std::vector<Slot> slots, const KernelRequest& request) {
  const Capabilities& caps = request.caps;
  Footprint footprint;
  for (const Slot& slot : slots) {
    footprint.add(slot.row(), slot.arrays());
  }
  const Workload& workload = slots.front().row().workload;
  const size_t most_items = std::min(most_items_in_launch(workload, footprint, caps), request.options.most_in_launch);
  const size_t within_local_memory = fitting(caps.facts.local_bytes / kLocalMemoryShare, footprint.local_bytes());
  const Extents planned = shrunk(workload.group, caps.facts.max_group_extent,
                                 std::min<size_t>({most_items, within_local_memory, caps.facts.max_group_size}));
  KernelText source = kernel_source(request.name, slots, volume(planned));
  const auto shared = std::make_shared<const std::vector<Slot>>(std::move(slots));
  const auto drive = [=, wanted = request.options.items](Launcher& launcher) {
    const KernelLimits limits = launcher.limits();
    const size_t free_bytes = caps.facts.local_bytes - std::min<size_t>(limits.local_bytes, caps.facts.local_bytes);
    const size_t largest = std::min(limits.max_group_size, fitting(free_bytes, footprint.local_argument_bytes));
    if (largest != 0) {
      run_launches(launcher, *shared, shrunk(planned, planned, largest), most_items, caps, wanted);
      return;
    }
    for (const Slot& slot : *shared) {
      launcher.skip(slot.member(), "needs more local memory than the driver leaves free");
    }
  };
  return {std::move(source), drive};
}

}  // namespace gauntlet::memory
