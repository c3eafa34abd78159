#include "model/cover.h"

#include <algorithm>
#include <bit>
#include <map>
#include <queue>
#include <unordered_set>

#include "base/random.h"
#include "base/text.h"

namespace gauntlet {
namespace {

struct Subject {
  const Case& one;
  std::vector<std::string> words;  // Of its variant.
};

// A way to look at a case. It may give several values, or none.
using Facet = Aspects (*)(const Subject&);

Aspects only_if(bool holds) { return holds ? Aspects{1} : Aspects{}; }
std::string_view stem_of(std::string_view word) { return word.substr(0, word.find('_')); }

Aspects hashes_of(std::span<const std::string> words) {
  Aspects hashes;
  std::ranges::transform(words, std::back_inserter(hashes), [](const std::string& word) { return fixed_hash(word); });
  return hashes;
}

Aspects test(const Subject& subject) { return {fixed_hash(subject.one.test)}; }
Aspects kind_of_test(const Subject& subject) { return {fixed_hash(stem_of(subject.one.test))}; }
Aspects element(const Subject& subject) { return {static_cast<uint64_t>(subject.one.type.element)}; }
Aspects width(const Subject& subject) { return {static_cast<uint64_t>(subject.one.type.width)}; }
Aspects row(const Subject& subject) { return {fixed_hash(subject.one.variant.row)}; }
Aspects form(const Subject& subject) { return {fixed_hash(subject.one.variant.form)}; }
Aspects space(const Subject& subject) { return {fixed_hash(subject.one.variant.space)}; }
Aspects situation(const Subject& subject) { return {fixed_hash(subject.one.variant.situation)}; }
Aspects word(const Subject& subject) { return hashes_of(subject.words); }
Aspects first_word(const Subject& subject) { return {fixed_hash(subject.words.front())}; }
Aspects last_word(const Subject& subject) { return {fixed_hash(subject.words.back())}; }
Aspects member(const Subject& subject) { return hashes_of(split(subject.words.front(), '_')); }

// Integers are alike to much of a compiler, and each floating type has code of its own.
Aspects number_kind(const Subject& subject) {
  return is_floating(subject.one.type.element) ? element(subject) : Aspects{UINT64_MAX};
}
Aspects has_rows_of_items(const Subject& subject) {
  const std::string_view shape = subject.one.variant.shape;
  return {shape.ends_with("plane") || shape.ends_with("box") ? 1U : 0U};
}

// Such as `if` and `for`, from the outside in.
Aspects construct(const Subject& subject) {
  Aspects stems;
  for (const std::string& one : subject.words) {
    if (one != "sync" && one != "end") {
      stems.push_back(fixed_hash(stem_of(one)));
    }
  }
  return stems;
}
Aspects construct_pair(const Subject& subject) {
  const Aspects stems = construct(subject);
  Aspects pairs;
  for (size_t at = 1; at < stems.size(); ++at) {
    pairs.push_back(stems[at - 1] * 31 + stems[at]);
  }
  return pairs;
}

Aspects scalar(const Subject& subject) { return only_if(!subject.one.type.is_vector()); }
Aspects vector(const Subject& subject) { return only_if(subject.one.type.is_vector()); }
Aspects floating(const Subject& subject) { return only_if(is_floating(subject.one.type.element)); }
Aspects from_buffers(const Subject& subject) { return only_if(subject.one.variant.situation.empty()); }
Aspects all_literal(const Subject& subject) { return only_if(subject.one.variant.situation == "literal"); }
Aspects partly_literal(const Subject& subject) {
  return only_if(subject.one.variant.literals == Variant::Literals::some);
}
// The front end works these out by itself, with other code for vectors than for scalars.
Aspects constant_integers(const Subject& subject) {
  return only_if(subject.one.variant.situation == "initialiser" && !is_floating(subject.one.type.element));
}
// Unlike the other options, this one changes the state of the hardware under the whole math library.
Aspects flushing(const Subject& subject) {
  return only_if(subject.one.build.float_option == FloatOption::denorms_are_zero);
}
Aspects optimised(const Subject& subject) { return only_if(subject.one.build.optimise); }
Aspects long_or_literal(const Subject& subject) {
  return only_if(subject.words.size() > 3 || subject.words.back() == "literal");
}

// Every combination of values that the facets of an entry take together is an aspect.
using Combinations = std::vector<std::vector<Facet>>;

struct Coverage {
  bool (*applies)(const Case&);
  Combinations combinations;
};

// The first that applies holds. Cases with a kernel of their own cost twenty times as much, so they get the least.
const std::vector<Coverage>& coverages() {
  static const std::vector<Coverage> table{
      {[](const Case& one) { return one.test.starts_with("chain_"); },
       {{test, element},
        {test, vector, width},
        {word, element},
        {element, width},
        {test, first_word, long_or_literal}}},
      {[](const Case& one) { return one.test.starts_with("flow_"); },
       {{test}, {word}, {element, width}, {test, construct}, {construct_pair}}},
      {[](const Case& one) { return one.test.starts_with("struct_") || one.test.starts_with("union_"); },
       {{test, last_word}, {member}}},
      {[](const Case& one) { return one.test.starts_with("litmus_"); }, {{test}, {word}}},
      {[](const Case& one) { return one.test.starts_with("atom"); },
       {{test, space}, {test, element}, {situation, space}, {situation, number_kind}, {word}}},
      {[](const Case& one) { return !one.variant.program.empty(); }, {{test, word}, {element, width}}},
      {[](const Case& one) { return one.fusing.key == 0; },
       {{test},
        {test, has_rows_of_items, optimised},
        {test, floating, element},
        {kind_of_test, word},
        {element, width}}},
      {[](const Case& one) { return !one.variant.space.empty(); },
       {{test, space}, {test, number_kind}, {word, width}, {word, word}, {element, width}}},
      {[](const Case&) { return true; },
       {{test, row},
        {test, element, scalar, from_buffers},
        {test, row, element, scalar, from_buffers, floating},
        {test, element, scalar, all_literal},
        {test, form, number_kind, vector, from_buffers},
        {test, situation, partly_literal},
        {test, vector, constant_integers},
        {test, flushing},
        {situation, element},
        {situation, width},
        {word},
        {element, width}}},
  };
  return table;
}

// How many things it needs that a device may well lack.
uint32_t demands_of(const Case& one) {
  const Needs needs = one.all_needs();
  const size_t features = names_of(needs.features).size() - (needs.features.has(Feature::int64) ? 1 : 0) -
                          (needs.features.has(Feature::byte_stores) ? 1 : 0);
  return static_cast<uint32_t>(features) + (needs.language > 120 ? 1 : 0);
}

}  // namespace

Aspects aspects_of(const Case& one) {
  const Subject subject{one, split(one.variant.name(), '.')};
  const auto coverage = std::ranges::find_if(coverages(), [&](const Coverage& entry) { return entry.applies(one); });
  Aspects aspects;
  uint64_t entry = (coverage - coverages().begin()) << 8;
  for (const std::vector<Facet>& facets : coverage->combinations) {
    Aspects combined{++entry};
    for (auto facet = facets.rbegin(); facet != facets.rend() && !combined.empty(); ++facet) {
      Aspects longer;
      for (const uint64_t value : (*facet)(subject)) {
        for (const uint64_t start : combined) {
          longer.push_back(std::rotl(start * 0x9e3779b97f4a7c15, 29) + value);
        }
      }
      combined = std::move(longer);
    }
    aspects.insert(aspects.end(), combined.begin(), combined.end());
  }
  return aspects;
}

// What an offer brings only ever shrinks, so it has to be counted again only when it is the best by its last count.
std::vector<size_t> covering(std::vector<Offer> offers) {
  std::unordered_set<uint64_t> covered;
  const auto worth_of = [&](Offer& offer) {
    std::erase_if(offer.aspects, [&](uint64_t aspect) { return covered.contains(aspect); });
    return static_cast<double>(offer.aspects.size()) / static_cast<double>(offer.cost);
  };
  std::priority_queue<std::tuple<uint32_t, double, uint64_t, size_t>> queue;
  for (size_t place = 0; place < offers.size(); ++place) {
    Aspects& aspects = offers[place].aspects;
    std::ranges::sort(aspects);
    aspects.erase(std::unique(aspects.begin(), aspects.end()), aspects.end());
    queue.emplace(~offers[place].demands, worth_of(offers[place]), ~offers[place].lot, place);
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
    }
  }
  return chosen;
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
      const uint64_t cost = kExpressionCost + one.fusing.cost + (one.fusing.key == 0 ? kKernelOverhead : 0);
      pools[one.since].places.push_back(place);
      pools[one.since].offers.push_back(
          {aspects_of(one), cost, fixed_hash(one.name()) * 0x9e3779b97f4a7c15, demands_of(one)});
    }
  }
  for (auto& [release, pool] : pools) {
    for (const size_t chosen : covering(std::move(pool.offers))) {
      sample.push_back(pool.places[chosen]);
    }
  }
  std::ranges::sort(sample);
  return sample;
}

}  // namespace gauntlet
