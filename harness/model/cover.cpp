#include "model/cover.h"

#include <algorithm>
#include <map>
#include <queue>
#include <set>
#include <unordered_set>

#include "base/random.h"
#include "base/text.h"

namespace gauntlet {
namespace {

// How many things it needs that a device may well lack.
uint32_t demands_of(const Case& one) {
  const Needs needs = one.all_needs();
  const size_t features = names_of(needs.features).size() - (needs.features.has(Feature::int64) ? 1 : 0) -
                          (needs.features.has(Feature::byte_stores) ? 1 : 0);
  return static_cast<uint32_t>(features) + (needs.language > 120 ? 1 : 0);
}

Offer offer_of(const Case& one) {
  const uint64_t lot = fixed_hash(one.name()) * 0x9e3779b97f4a7c15;
  const Build& build = one.build;
  const std::string way =
      formatted("{} {} {} {}", build.language, build.optimise, build.from_binary, text_of(build.float_option));
  return {.aspects = aspects_of(one),
          .cost = kExpressionCost + one.fusing.cost,
          .lot = lot,
          .kernel = one.fusing.key == 0 ? lot : fixed_hash(way, one.fusing.key_away(true)),
          .demands = demands_of(one)};
}

}  // namespace

// What an offer brings only ever shrinks, so it has to be counted again only when it is the best by its last count, or
// when its kernel has been paid for.
std::vector<size_t> covering(std::vector<Offer> offers, const std::function<double(uint64_t)>& worth_of_aspect) {
  std::unordered_set<uint64_t> covered;
  std::map<uint64_t, std::vector<size_t>> unpaid;  // The offers of each kernel.
  const auto worth_of = [&](Offer& offer) {
    std::erase_if(offer.aspects, [&](uint64_t aspect) { return covered.contains(aspect); });
    const uint64_t cost = offer.cost + (unpaid.contains(offer.kernel) ? kKernelOverhead : 0);
    double worth = 0;
    for (const uint64_t aspect : offer.aspects) {
      worth += worth_of_aspect(aspect);
    }
    return worth / static_cast<double>(cost);
  };
  std::priority_queue<std::tuple<uint32_t, double, uint64_t, size_t>> queue;
  const auto enqueue = [&](size_t place) {
    queue.emplace(~offers[place].demands, worth_of(offers[place]), ~offers[place].lot, place);
  };
  for (size_t place = 0; place < offers.size(); ++place) {
    Aspects& aspects = offers[place].aspects;
    std::ranges::sort(aspects);
    aspects.erase(std::unique(aspects.begin(), aspects.end()), aspects.end());
    if (offers[place].kernel != 0) {
      unpaid[offers[place].kernel].push_back(place);
    }
    enqueue(place);
  }
  std::vector<size_t> chosen;
  while (!queue.empty()) {
    const auto [ease, last_worth, lot, place] = queue.top();
    queue.pop();
    const double worth = worth_of(offers[place]);
    if (worth > 0 && worth < last_worth) {
      queue.emplace(ease, worth, lot, place);
    } else if (worth > 0) {
      covered.insert(offers[place].aspects.begin(), offers[place].aspects.end());
      chosen.push_back(place);
      if (const auto paid = unpaid.extract(offers[place].kernel)) {
        std::ranges::for_each(paid.mapped(), enqueue);
      }
    }
  }
  return chosen;
}

// The dearest goes first, and a case pays its share of its kernel.
std::vector<size_t> without_needless(const std::vector<Offer>& offers, std::vector<size_t> chosen) {
  std::map<uint64_t, std::set<size_t>> bringers;
  std::map<uint64_t, size_t> in_kernel;
  for (const size_t place : chosen) {
    ++in_kernel[offers[place].kernel];
    for (const uint64_t aspect : offers[place].aspects) {
      bringers[aspect].insert(place);
    }
  }
  std::ranges::stable_sort(chosen, std::greater(), [&](size_t place) {
    return offers[place].cost + kKernelOverhead / in_kernel.at(offers[place].kernel);
  });
  std::vector<size_t> needed;
  for (const size_t place : chosen) {
    const Offer& offer = offers[place];
    const auto stands_in = [&](size_t other) { return other != place && offers[other].demands <= offer.demands; };
    const auto comes_anyway = [&](uint64_t aspect) { return std::ranges::any_of(bringers.at(aspect), stands_in); };
    if (std::ranges::all_of(offer.aspects, comes_anyway)) {
      std::ranges::for_each(offer.aspects, [&](uint64_t aspect) { bringers.at(aspect).erase(place); });
    } else {
      needed.push_back(place);
    }
  }
  return needed;
}

// Each release's cases are sampled by themselves, so a later one moves none of them.
std::vector<size_t> quick_sample(const Family& family) {
  struct Pool {
    std::vector<size_t> places;
    std::vector<Offer> offers;
  };
  std::map<Release, Pool> pools;
  std::vector<size_t> sample;
  for (size_t place = 0; place < family.size(); ++place) {
    if (family.outline(place).level == Level::exhaustive) {
      continue;
    }
    const Case one = family.describe(place);
    if (one.build.given_program != 0 || !one.rowless.defect.empty()) {
      sample.push_back(place);
    } else if (one.leniency != Leniency::any_failure) {
      pools[one.since].places.push_back(place);
      pools[one.since].offers.push_back(offer_of(one));
    }
  }
  for (auto& [release, pool] : pools) {
    for (const size_t chosen : without_needless(pool.offers, covering(pool.offers))) {
      sample.push_back(pool.places[chosen]);
    }
  }
  std::ranges::sort(sample);
  return sample;
}

}  // namespace gauntlet
