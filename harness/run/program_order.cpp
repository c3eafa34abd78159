#include "run/program_order.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "model/cover.h"

namespace gauntlet {
namespace {

// Below this, a program costs more than what is in it.
constexpr uint32_t kSmallestProgram = 256 * kExpressionCost;

// Only kernels that agree on this share a program. Races and sweeps run at times of their own.
struct Company {
  Build build;
  bool is_race;
  bool is_sweep;
  bool alters_program;

  auto operator<=>(const Company&) const = default;
};

struct PackedProgram {
  Batch kernels;
  uint64_t cost = 0;
  uint64_t room = 0;
  uint64_t turns = 0;  // Of its kernels, added up. A kernel's turn is the cost of all that come before it.

  uint64_t turn() const { return turns / kernels.size(); }
};

Offer offer_of(const PackedKernel& kernel, const Catalogue& catalogue, std::span<const CaseId> selected,
               Packing packing) {
  Offer offer{.cost = kKernelOverhead, .lot = kernel.cases.front()};
  for (const CaseId id : kernel.cases) {
    const Case one = catalogue.describe(id);
    offer.cost += packing.weight_of(one);
    if (std::ranges::binary_search(selected, id)) {
      std::ranges::move(aspects_of(one), std::back_inserter(offer.aspects));
    }
  }
  return offer;
}

// Those that bring something new come first. The others keep their order.
std::vector<size_t> unlike_first(const std::vector<Offer>& offers) {
  std::set<uint64_t> aspects;
  for (const Offer& offer : offers) {
    aspects.insert(offer.aspects.begin(), offer.aspects.end());
  }
  std::map<uint64_t, size_t> of_kind;
  for (const uint64_t aspect : aspects) {
    ++of_kind[kind_of_aspect(aspect)];
  }
  // An aspect is worth less the more there are of its kind, or thousands of overloads would come before the first loop.
  const auto worth_of = [&](uint64_t aspect) {
    return 1 / std::sqrt(static_cast<double>(of_kind.at(kind_of_aspect(aspect))));
  };
  std::vector<size_t> order = covering(offers, worth_of);
  const std::set<size_t> placed(order.begin(), order.end());
  for (size_t place = 0; place < offers.size(); ++place) {
    order.insert(order.end(), placed.contains(place) ? 0 : 1, place);
  }
  return order;
}

// The first programs are small, so that results come early. So are the last ones, so that the workers end together.
uint64_t room_at(uint64_t turn, uint64_t total, Packing packing) {
  const uint64_t wanted =
      std::min({turn / 3, total / packing.fewest_programs, 2 * (total - turn) / packing.fewest_programs});
  return std::min<uint64_t>(packing.program_cost, std::max<uint64_t>(wanted, kSmallestProgram));
}

// A hang takes long, so it comes as soon as the usual time is known. Crashes are spread over the first two thirds of
// the run: each costs a new worker, and those that start together on a GPU wait for each other.
void add_harmful(std::vector<PackedProgram>& programs, std::span<PackedKernel> kernels, uint64_t total) {
  for (size_t place = 0; place < kernels.size(); ++place) {
    const uint64_t turn =
        kernels[place].harm == Outlook::timeout ? total / 16 : total * 2 / 3 * (place + 1) / kernels.size();
    programs.push_back({.kernels = {std::move(kernels[place].cases)}, .turns = turn});
  }
}

}  // namespace

std::vector<Batch> pack_programs(std::vector<PackedKernel> kernels, const Catalogue& catalogue,
                                 std::span<const CaseId> selected, Packing packing) {
  const auto harmful =
      std::stable_partition(kernels.begin(), kernels.end(), [](const PackedKernel& kernel) { return !kernel.harm; });
  std::vector<Offer> offers;
  uint64_t total = 0;
  for (const PackedKernel& kernel : std::span(kernels.begin(), harmful)) {
    total += offers.emplace_back(offer_of(kernel, catalogue, selected, packing)).cost;
  }
  std::vector<PackedProgram> programs;
  add_harmful(programs, {harmful, kernels.end()}, total);
  std::map<Company, size_t> open;
  uint64_t turn = 0;
  for (const size_t place : unlike_first(offers)) {
    PackedKernel& kernel = kernels[place];
    const uint64_t cost = offers[place].cost;
    const uint64_t room = room_at(turn, total, packing);
    const Fusing fusing = catalogue.describe(kernel.cases.front()).fusing;
    const auto [entry, is_first] =
        open.try_emplace({kernel.build, fusing.is_race, fusing.is_sweep, fusing.alters_program});
    const bool is_whole = kernel.build.given_program != 0 && room != 0;
    if (is_first || (!is_whole && programs[entry->second].cost + cost > std::max(room, programs[entry->second].room))) {
      entry->second = programs.size();
      programs.emplace_back();
    }
    PackedProgram& program = programs[entry->second];
    program.kernels.push_back(std::move(kernel.cases));
    program.cost += cost;
    program.room = std::max(program.room, room);
    program.turns += turn;
    turn += cost;
  }
  std::ranges::stable_sort(programs, {}, &PackedProgram::turn);
  std::vector<Batch> batches;
  for (PackedProgram& program : programs) {
    std::ranges::sort(batches.emplace_back(std::move(program.kernels)));
  }
  return batches;
}

}  // namespace gauntlet
