#include "run/batch.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace gauntlet {
namespace {

// What a kernel costs to compile before it holds any case.
constexpr uint32_t kKernelOverhead = 16 * kExpressionCost;
constexpr uint32_t kProgramOverhead = 2 * kKernelOverhead;
// Below this, a program costs more than what is in it.
constexpr uint32_t kSmallestProgram = 256 * kExpressionCost;

Needs with(Needs total, const Needs& more) {
  total.parameter_bytes += more.parameter_bytes;
  total.pointer_arguments += more.pointer_arguments;
  total.constant_bytes += more.constant_bytes;
  total.local_bytes += more.local_bytes;
  return total;
}

bool is_within_limits(const Needs& total, const DeviceFacts& device) {
  return total.parameter_bytes <= device.parameter_bytes && total.pointer_arguments <= most_pointer_arguments(device) &&
         total.constant_bytes <= device.constant_bytes && total.local_bytes <= device.local_bytes;
}

struct PackedKernel {
  Fusion cases;
  Build build;
  uint32_t cost = 0;
  Needs total;
  bool is_selected = false;

  bool has_room_for(const Case& one, const DeviceFacts& device, Packing packing) const {
    return cost + packing.cost_of(one) <= std::min(packing.kernel_cost, one.fusing.most_kernel_cost) &&
           is_within_limits(with(total, one.needs), device);
  }

  void add(CaseId id, const Case& one, Packing packing) {
    cases.push_back(id);
    cost += packing.cost_of(one);
    total = with(total, one.needs);
  }
};

std::vector<Batch> pack_programs(std::vector<PackedKernel> kernels, Packing packing) {
  struct PackedProgram {
    Batch kernels;
    uint64_t room = 0;
    uint64_t cost = 0;

    bool has_room_for(uint64_t more) const { return cost + more <= room; }
  };
  uint64_t total = 0;
  for (const PackedKernel& kernel : kernels) {
    total += kernel.cost + kKernelOverhead;
  }
  const uint64_t limit =
      std::min<uint64_t>(packing.program_cost, std::max<uint64_t>(total / packing.fewest_programs, kSmallestProgram));
  std::map<Build, size_t> open;
  uint64_t left = total;
  std::vector<PackedProgram> programs;
  for (PackedKernel& kernel : kernels) {
    const uint32_t cost = kernel.cost + kKernelOverhead;
    const bool is_whole = kernel.build.given_program != 0 && limit != 0;
    if (!open.contains(kernel.build) || (!is_whole && !programs[open[kernel.build]].has_room_for(cost))) {
      open[kernel.build] = programs.size();
      programs.push_back({.room = std::min<uint64_t>(limit, std::max<uint64_t>(left / 3, kSmallestProgram))});
    }
    left -= cost;
    PackedProgram& program = programs[open[kernel.build]];
    program.cost += cost;
    program.kernels.push_back(std::move(kernel.cases));
  }
  // The last ones are short, so that the workers end together. Those that are about full keep the catalogue's order.
  std::ranges::stable_sort(programs, std::greater(),
                           [&](const PackedProgram& program) { return std::min(program.cost, limit * 3 / 4); });
  std::vector<Batch> batches;
  std::ranges::transform(programs, std::back_inserter(batches),
                         [](PackedProgram& program) { return std::move(program.kernels); });
  return batches;
}

}  // namespace

Plan make_plan(const Catalogue& catalogue, std::span<const CaseId> selected, const Capabilities& caps,
               Packing packing) {
  Level highest = Level::quick;
  std::set<const Family*> families;
  for (const CaseId id : selected) {
    highest = std::max(highest, catalogue.outline(id).level);
    families.insert(catalogue.locate(id).family);
  }
  Plan plan;
  std::vector<PackedKernel> kernels;
  std::map<std::tuple<const Family*, uint64_t, Level, Release, Build, uint64_t>, size_t> open;
  for (CaseId id = 0; id < catalogue.size(); ++id) {
    if (catalogue.outline(id).level > highest || !families.contains(catalogue.locate(id).family)) {
      continue;
    }
    const Case one = catalogue.describe(id);
    const bool is_selected = std::ranges::binary_search(selected, id);
    if (!one.rowless.defect.empty() || skip_reason(one, caps)) {
      if (is_selected) {
        plan.skipped.push_back(id);
      }
      continue;
    }
    const auto [entry, is_new] = open.try_emplace(
        {catalogue.locate(id).family, one.fusing.key, one.level, one.since, one.build, packing.grain_of(one)});
    if (is_new || one.fusing.key == 0 || !kernels[entry->second].has_room_for(one, caps.facts, packing)) {
      entry->second = kernels.size();
      kernels.push_back({.build = one.build});
    }
    kernels[entry->second].add(id, one, packing);
    kernels[entry->second].is_selected |= is_selected;
  }
  std::erase_if(kernels, [](const PackedKernel& kernel) { return !kernel.is_selected; });
  plan.batches = pack_programs(std::move(kernels), packing);
  return plan;
}

uint64_t cost_of(const Catalogue& catalogue, std::span<const Fusion> kernels, Packing packing) {
  uint64_t cost = kProgramOverhead;
  for (const Fusion& cases : kernels) {
    cost += kKernelOverhead;
    for (const CaseId id : cases) {
      cost += packing.cost_of(catalogue.describe(id));
    }
  }
  return cost;
}

bool fits_one_kernel(const Catalogue& catalogue, std::span<const CaseId> cases, const DeviceFacts& device) {
  Needs total;
  for (const CaseId id : cases) {
    total = with(total, catalogue.describe(id).needs);
  }
  return is_within_limits(total, device);
}

void bring_together(Plan& plan, const Catalogue& catalogue, std::span<const CaseId> cases) {
  std::map<Build, Batch> joined;
  for (Batch& batch : plan.batches) {
    const auto moved = std::stable_partition(batch.begin(), batch.end(), [&](const Fusion& kernel) {
      return std::ranges::find_first_of(kernel, cases) == kernel.end();
    });
    for (Fusion& kernel : std::span(moved, batch.end())) {
      joined[catalogue.describe(kernel.front()).build].push_back(kernel);
    }
    batch.erase(moved, batch.end());
  }
  std::erase(plan.batches, Batch{});
  for (auto& [build, batch] : joined) {
    std::ranges::sort(batch);
    plan.batches.push_back(std::move(batch));
  }
}

std::vector<CaseId> shard_of(const Catalogue& catalogue, std::span<const CaseId> selected, const Capabilities& caps,
                             Shard shard) {
  const Packing packing = packing_for(caps);
  const Plan plan = make_plan(catalogue, selected, caps, packing);
  std::multimap<uint64_t, const Fusion*, std::greater<>> by_cost;
  for (const Batch& batch : plan.batches) {
    for (const Fusion& kernel : batch) {
      by_cost.emplace(cost_of(catalogue, {&kernel, 1}, packing) - kProgramOverhead, &kernel);
    }
  }
  std::vector<CaseId> cases = shard.index == 1 ? plan.skipped : std::vector<CaseId>{};
  std::vector<uint64_t> loads(shard.count);
  for (const auto& [cost, kernel] : by_cost) {
    const auto lightest = std::ranges::min_element(loads);
    *lightest += cost;
    if (&*lightest == &loads[shard.index - 1]) {
      std::ranges::copy_if(*kernel, std::back_inserter(cases),
                           [&](CaseId id) { return std::ranges::binary_search(selected, id); });
    }
  }
  std::ranges::sort(cases);
  return cases;
}

}  // namespace gauntlet
