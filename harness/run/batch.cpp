#include "run/batch.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "model/cover.h"

namespace gauntlet {
namespace {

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
  const Family* family = nullptr;
  Build build;
  uint32_t cost = 0;
  Needs total;
  bool is_alone = false;  // In its program.
  bool is_race = false;
};

// Fills kernels with cases, in the order in which they come.
class KernelPacker {
 public:
  KernelPacker(const Catalogue& catalogue, const DeviceFacts& device, Packing packing, bool counts_drag)
      : catalogue_(catalogue), device_(device), packing_(packing), counts_drag_(counts_drag) {}

  // Only cases of the same level and release share a kernel.
  void add(CaseId id, const Case& one, Level level, Release since) {
    const Family* family = catalogue_.locate(id).family;
    const auto [entry, is_new] =
        open_.try_emplace({family, one.fusing.key, level, since, one.build, packing_.grain_of(one)});
    if (is_new || one.fusing.key == 0 || !has_room_for(kernels_[entry->second], one)) {
      entry->second = kernels_.size();
      kernels_.push_back({.family = family, .build = one.build, .is_race = one.fusing.is_race});
    }
    PackedKernel& kernel = kernels_[entry->second];
    kernel.cases.push_back(id);
    kernel.cost += cost_of(one);
    kernel.total = with(kernel.total, one.needs);
  }

  std::vector<PackedKernel> take() { return std::move(kernels_); }

 private:
  uint32_t cost_of(const Case& one) const { return packing_.cost_of(one) * (counts_drag_ ? packing_.drag_of(one) : 1); }

  bool has_room_for(const PackedKernel& kernel, const Case& one) const {
    return kernel.cost + cost_of(one) <= std::min(packing_.kernel_cost, one.fusing.most_kernel_cost) &&
           is_within_limits(with(kernel.total, one.needs), device_);
  }

  const Catalogue& catalogue_;
  const DeviceFacts& device_;
  Packing packing_;
  bool counts_drag_;
  std::vector<PackedKernel> kernels_;
  std::map<std::tuple<const Family*, uint64_t, Level, Release, Build, uint64_t>, size_t> open_;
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
  KernelPacker packer(catalogue, caps.facts, packing, /*counts_drag=*/false);
  for (CaseId id = 0; id < catalogue.size(); ++id) {
    if (catalogue.outline(id).level > highest || !families.contains(catalogue.locate(id).family)) {
      continue;
    }
    if (const Case one = catalogue.describe(id); one.rowless.defect.empty() && !skip_reason(one, caps)) {
      packer.add(id, one, one.level, one.since);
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

// A kernel that is mostly selected stays together, less its harmful cases. Of any other, the selected cases move.
std::vector<PackedKernel> after_moves(std::vector<PackedKernel> kernels, const Catalogue& catalogue,
                                      std::span<const CaseId> selected, const DeviceFacts& device, Packing packing,
                                      const Moves& moves, Homes& homes) {
  std::vector<PackedKernel> result;
  std::map<Status, std::set<CaseId>> moved;
  const auto is_harmful = [&](CaseId id) { return moves.is_harmful(id); };
  for (PackedKernel& kernel : kernels) {
    Fusion wanted;
    std::ranges::copy_if(kernel.cases, std::back_inserter(wanted), [&](CaseId id) { return is_among(selected, id); });
    const bool is_dissolved = 2 * wanted.size() < kernel.cases.size();
    if (!std::ranges::all_of(wanted, moves.may_move) ||
        (!is_dissolved && std::ranges::none_of(kernel.cases, is_harmful))) {
      result.push_back(std::move(kernel));
      continue;
    }
    const auto home = std::make_shared<Fusion>(kernel.cases);
    for (const CaseId id : wanted) {
      if (home->size() > 1 || is_harmful(id)) {
        homes[id] = home;
      }
      if (is_harmful(id)) {
        result.push_back({{id}, kernel.family, kernel.build, packing.cost_of(catalogue.describe(id)), {}, true});
      } else if (is_dissolved) {
        moved[moves.expected(id)].insert(id);
      }
    }
    std::erase_if(kernel.cases, is_harmful);
    if (!is_dissolved && !std::ranges::all_of(wanted, is_harmful)) {
      result.push_back(std::move(kernel));
    }
  }
  for (const auto& [status, cases] : moved) {
    KernelPacker packer(catalogue, device, packing, /*counts_drag=*/true);
    for (const CaseId id : cases) {
      packer.add(id, catalogue.describe(id), Level::standard, {});
    }
    std::ranges::move(packer.take(), std::back_inserter(result));
  }
  return result;
}

// Those that bring something new come first. The others keep their order.
std::vector<size_t> unlike_first(const std::vector<Offer>& offers) {
  std::vector<size_t> order = covering(offers);
  const std::set<size_t> placed(order.begin(), order.end());
  for (size_t place = 0; place < offers.size(); ++place) {
    order.insert(order.end(), placed.contains(place) ? 0 : 1, place);
  }
  return order;
}

std::vector<Offer> offers_of(const std::vector<PackedKernel>& kernels, const Catalogue& catalogue,
                             std::span<const CaseId> selected, Packing packing) {
  std::vector<Offer> offers;
  for (const PackedKernel& kernel : kernels) {
    Offer& offer = offers.emplace_back(Offer{.cost = kKernelOverhead, .lot = offers.size()});
    for (const CaseId id : kernel.cases) {
      const Case one = catalogue.describe(id);
      offer.cost += uint64_t{packing.cost_of(one)} * packing.drag_of(one);
      if (is_among(selected, id)) {
        std::ranges::move(aspects_of(one), std::back_inserter(offer.aspects));
      }
    }
  }
  return offers;
}

// The first programs of each family are small, so that all have a turn early on. So are the last ones, so that the
// workers end together.
std::vector<Batch> pack_programs(std::vector<PackedKernel> kernels, std::vector<Offer> offers, Packing packing) {
  struct PackedProgram {
    Batch kernels;
    uint64_t room = 0;
    Offer offer{.cost = kProgramOverhead};
    uint64_t cost = 0;
  };
  uint64_t left = 0;
  for (const Offer& offer : offers) {
    left += offer.cost;
  }
  const uint64_t limit =
      std::min<uint64_t>(packing.program_cost, std::max<uint64_t>(left / packing.fewest_programs, kSmallestProgram));
  std::map<std::tuple<const Family*, Build, bool>, size_t> open;
  std::vector<PackedProgram> programs;
  for (const size_t place : unlike_first(offers)) {
    PackedKernel& kernel = kernels[place];
    const uint64_t cost = offers[place].cost;
    const auto [entry, is_first] =
        open.try_emplace({kernel.is_alone ? nullptr : kernel.family, kernel.build, kernel.is_race});
    const bool is_whole = kernel.build.given_program != 0 && limit != 0;
    if (is_first ||
        (!is_whole && (kernel.is_alone || programs[entry->second].cost + cost > programs[entry->second].room))) {
      const uint64_t grown = is_first ? 0 : 2 * programs[entry->second].room;
      entry->second = programs.size();
      programs.push_back({.room = std::min(limit, std::max<uint64_t>(std::min(grown, left / 3), kSmallestProgram))});
    }
    left -= cost;
    PackedProgram& program = programs[entry->second];
    program.cost += kernel.is_alone ? limit : cost;  // A crash or a hang takes long, and should not come last.
    program.offer.cost += cost;
    std::ranges::move(offers[place].aspects, std::back_inserter(program.offer.aspects));
    program.kernels.push_back(std::move(kernel.cases));
  }
  std::ranges::stable_sort(programs, std::greater(), [&](const PackedProgram& program) {
    return program.cost >= limit ? program.cost : std::min(program.cost, limit * 3 / 4);
  });
  offers.clear();
  for (PackedProgram& program : programs) {
    program.offer.lot = offers.size();
    offers.push_back(std::move(program.offer));
  }
  std::vector<Batch> batches;
  for (const size_t place : unlike_first(offers)) {
    std::ranges::sort(batches.emplace_back(std::move(programs[place].kernels)));
  }
  return batches;
}

}  // namespace

Plan make_plan(const Catalogue& catalogue, std::span<const CaseId> selected, const Capabilities& caps, Packing packing,
               const Moves& moves) {
  Plan plan;
  std::vector<PackedKernel> kernels = after_moves(home_kernels(catalogue, selected, caps, packing, plan.skipped),
                                                  catalogue, selected, caps.facts, packing, moves, plan.homes);
  std::vector<Offer> offers = offers_of(kernels, catalogue, selected, packing);
  plan.batches = pack_programs(std::move(kernels), std::move(offers), packing);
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
