#include "run/batch.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "run/program_order.h"

namespace gauntlet {
namespace {

// A kernel of routines holds as much as this many others. More would gain little, and make a run's steps long.
constexpr uint32_t kKernelsOfRoutines = 8;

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

// Fills kernels with cases, in the order in which they come.
class KernelPacker {
 public:
  KernelPacker(const Catalogue& catalogue, const DeviceFacts& device, Packing packing)
      : catalogue_(catalogue), device_(device), packing_(packing) {}

  // Only cases of the same level and release share a home.
  void add_at_home(CaseId id, const Case& one) {
    add(id, one, {one.fusing.key, packing_.grain_of(one), one.level, one.since}, packing_.cost_of(one),
        room_beside(one));
  }
  void add_away(CaseId id, const Case& one, bool is_quick) {
    add(id, one, {one.fusing.key_away(is_quick), packing_.grain_of(one)}, packing_.weight_of(one), room_beside(one));
  }
  // Cases of any keys share the kernel, and routines_in() parts them again.
  void add_to_routines(CaseId id, const Case& one) {
    add(id, one, {.key = UINT64_MAX}, packing_.weight_of(one), kKernelsOfRoutines * packing_.kernel_cost);
  }

  std::vector<PackedKernel> take() { return std::move(kernels_); }

 private:
  struct Kind {
    uint64_t key = 0;
    uint64_t grain = 0;
    Level level = Level::standard;
    Release since;

    auto operator<=>(const Kind&) const = default;
  };

  uint32_t room_beside(const Case& one) const { return std::min(packing_.kernel_cost, one.fusing.most_kernel_cost); }

  void add(CaseId id, const Case& one, Kind kind, uint32_t cost, uint32_t room) {
    const Family* family = catalogue_.locate(id).family;
    const auto [entry, is_new] = open_.try_emplace({family, kind, one.build});
    const auto fits_in = [&](const PackedKernel& kernel) {
      return kernel.cost + cost <= room && is_within_limits(with(kernel.total, one.needs), device_);
    };
    if (is_new || kind.key == 0 || !fits_in(kernels_[entry->second])) {
      entry->second = kernels_.size();
      kernels_.push_back({.build = one.build});
    }
    PackedKernel& kernel = kernels_[entry->second];
    kernel.cases.push_back(id);
    kernel.cost += cost;
    kernel.total = with(kernel.total, one.needs);
  }

  const Catalogue& catalogue_;
  const DeviceFacts& device_;
  Packing packing_;
  std::vector<PackedKernel> kernels_;
  std::map<std::tuple<const Family*, Kind, Build>, size_t> open_;
};

bool is_among(std::span<const CaseId> ascending, CaseId id) { return std::ranges::binary_search(ascending, id); }

std::vector<PackedKernel> home_kernels(const Catalogue& catalogue, std::span<const CaseId> selected,
                                       const Capabilities& caps, Packing packing, std::vector<CaseId>& skipped) {
  Level highest = Level::quick;
  std::set<const Family*> families;
  for (const CaseId id : selected) {
    highest = std::max(highest, catalogue.outline(id).level);
    families.insert(catalogue.locate(id).family);
  }
  KernelPacker packer(catalogue, caps.facts, packing);
  for (CaseId id = 0; id < catalogue.size(); ++id) {
    if (catalogue.outline(id).level > highest || !families.contains(catalogue.locate(id).family)) {
      continue;
    }
    if (const Case one = catalogue.describe(id); one.rowless.defect.empty() && !skip_reason(one, caps)) {
      packer.add_at_home(id, one);
    } else if (is_among(selected, id)) {
      skipped.push_back(id);
    }
  }
  std::vector<PackedKernel> kernels = packer.take();
  std::erase_if(kernels, [&](const PackedKernel& kernel) {
    return std::ranges::none_of(kernel.cases, [&](CaseId id) { return is_among(selected, id); });
  });
  return kernels;
}

std::vector<PackedKernel> kernels_away(const Catalogue& catalogue, const std::set<CaseId>& cases,
                                       const DeviceFacts& device, Packing packing, bool is_quick) {
  KernelPacker packer(catalogue, device, packing);
  for (const CaseId id : cases) {
    if (const Case one = catalogue.describe(id); is_quick && packing.makes_routine_of(one)) {
      packer.add_to_routines(id, one);
    } else {
      packer.add_away(id, one, is_quick);
    }
  }
  return packer.take();
}

// Cases may move and still make up the very kernel that they left.
void forget_unchanged(Homes& homes, std::span<const PackedKernel> kernels) {
  for (const PackedKernel& kernel : kernels) {
    const auto home = homes.find(kernel.cases.front());
    if (!kernel.harm && home != homes.end() && *home->second == kernel.cases) {
      std::ranges::for_each(kernel.cases, [&](CaseId id) { homes.erase(id); });
    }
  }
}

// A kernel that is nearly all selected stays together, less its harmful cases. Of any other, the selected cases move.
std::vector<PackedKernel> after_moves(std::vector<PackedKernel> kernels, const Catalogue& catalogue,
                                      std::span<const CaseId> selected, const DeviceFacts& device, Packing packing,
                                      const Moves& moves, Homes& homes) {
  std::vector<PackedKernel> result;
  std::map<Outlook, std::set<CaseId>> moved;
  const auto is_harmful = [&](CaseId id) { return moves.is_harmful(id); };
  for (PackedKernel& kernel : kernels) {
    Fusion wanted;
    std::ranges::copy_if(kernel.cases, std::back_inserter(wanted), [&](CaseId id) { return is_among(selected, id); });
    const bool is_dissolved = moves.is_quick || 8 * wanted.size() < 7 * kernel.cases.size();
    if (!std::ranges::all_of(wanted, moves.may_move) ||
        (!is_dissolved && std::ranges::none_of(kernel.cases, is_harmful))) {
      result.push_back(std::move(kernel));
      continue;
    }
    const auto home = std::make_shared<Fusion>(kernel.cases);
    for (const CaseId id : wanted) {
      homes[id] = home;
      if (is_harmful(id)) {
        result.push_back({.cases = {id}, .build = kernel.build, .harm = moves.expected(id)});
      } else if (is_dissolved) {
        moved[moves.expected(id)].insert(id);
      }
    }
    std::erase_if(kernel.cases, is_harmful);
    if (!is_dissolved && !std::ranges::all_of(wanted, is_harmful)) {
      result.push_back(std::move(kernel));
    }
  }
  for (const auto& [outlook, cases] : moved) {
    std::ranges::move(kernels_away(catalogue, cases, device, packing, moves.is_quick), std::back_inserter(result));
  }
  return result;
}

}  // namespace

Plan make_plan(const Catalogue& catalogue, std::span<const CaseId> selected, const Capabilities& caps, Packing packing,
               const Moves& moves) {
  Plan plan;
  std::vector<PackedKernel> kernels = after_moves(home_kernels(catalogue, selected, caps, packing, plan.skipped),
                                                  catalogue, selected, caps.facts, packing, moves, plan.homes);
  forget_unchanged(plan.homes, kernels);
  plan.batches = pack_programs(std::move(kernels), catalogue, selected, packing);
  return plan;
}

// Copies of a case join the first, so that the search for trouble can make a routine larger. Those of a case that
// shares no kernel do not: its labels would clash.
std::vector<std::vector<size_t>> routines_in(const Catalogue& catalogue, const Fusion& cases, const DeviceFacts& device,
                                             Packing packing) {
  std::map<CaseId, std::vector<size_t>> places;
  for (size_t place = 0; place < cases.size(); ++place) {
    places[cases[place]].push_back(place);
  }
  KernelPacker packer(catalogue, device, packing);
  std::vector<std::vector<size_t>> routines;
  for (const auto& [id, own] : places) {
    const Case one = catalogue.describe(id);
    if (!packing.makes_routine_of(one)) {
      return {};
    }
    if (one.fusing.key_away(true) != 0) {
      packer.add_away(id, one, true);
    } else {
      std::ranges::transform(own, std::back_inserter(routines), [](size_t place) { return std::vector{place}; });
    }
  }
  for (const PackedKernel& kernel : packer.take()) {
    std::vector<size_t>& members = routines.emplace_back();
    for (const CaseId id : kernel.cases) {
      std::ranges::copy(places.at(id), std::back_inserter(members));
    }
  }
  routines.resize(routines.size() > 1 ? routines.size() : 0);
  return routines;
}

uint64_t cost_of(const Catalogue& catalogue, std::span<const Fusion> kernels, Packing packing) {
  uint64_t cost = kProgramOverhead;
  for (const Fusion& cases : kernels) {
    cost += kKernelOverhead;
    for (const CaseId id : cases) {
      cost += packing.weight_of(catalogue.describe(id));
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
  std::vector<CaseId> skipped;
  const std::vector<PackedKernel> kernels = home_kernels(catalogue, selected, caps, packing, skipped);
  std::multimap<uint64_t, const Fusion*, std::greater<>> by_cost;
  for (const PackedKernel& kernel : kernels) {
    by_cost.emplace(kernel.cost + kKernelOverhead, &kernel.cases);
  }
  std::vector<CaseId> cases = shard.index == 1 ? skipped : std::vector<CaseId>{};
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
