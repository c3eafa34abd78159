#include "model/aspects.h"

#include <algorithm>
#include <bit>
#include <span>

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
Aspects second_word(const Subject& subject) {
  return hashes_of(std::span(subject.words).subspan(1, std::min<size_t>(subject.words.size() - 1, 1)));
}
Aspects last_word(const Subject& subject) { return {fixed_hash(subject.words.back())}; }
Aspects member(const Subject& subject) { return hashes_of(split(subject.words.front(), '_')); }

// Integers are alike to much of a compiler, and each floating type has code of its own.
Aspects number_kind(const Subject& subject) {
  return is_floating(subject.one.type.element) ? element(subject) : Aspects{UINT64_MAX};
}
Aspects element_size(const Subject& subject) { return {bytes_of(subject.one.type.element)}; }
Aspects unusual_shape(const Subject& subject) {
  constexpr auto kUnusual = std::to_array<std::string_view>({"single", "largest", "ragged", "offset", "box"});
  const std::string_view stem = stem_of(subject.one.variant.shape);
  return std::ranges::count(kUnusual, stem) != 0 ? Aspects{fixed_hash(stem)} : Aspects{};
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
// Such as `for_divergent`, if a barrier stands somewhere inside it.
Aspects around_barrier(const Subject& subject) {
  constexpr auto kJumps = std::to_array<std::string_view>({"break", "continue", "goto", "hang", "printf", "return"});
  Aspects open;
  Aspects around;
  for (const std::string& one : subject.words) {
    if (one == "sync") {
      around.insert(around.end(), open.begin(), open.end());
    } else if (one == "end" && !open.empty()) {
      open.pop_back();
    } else if (std::ranges::count(kJumps, stem_of(one)) == 0) {
      open.push_back(fixed_hash(one));
    }
  }
  return around;
}

// Those below are conditions. They give one value to a case that meets them, and none to any other.

Aspects scalar(const Subject& subject) { return only_if(!subject.one.type.is_vector()); }
Aspects vector(const Subject& subject) { return only_if(subject.one.type.is_vector()); }
Aspects three_lanes(const Subject& subject) { return only_if(subject.one.type.width == 3); }
Aspects integer(const Subject& subject) { return only_if(!is_floating(subject.one.type.element)); }
Aspects floating(const Subject& subject) { return only_if(is_floating(subject.one.type.element)); }
// The size of most of a GPU's instructions, and of the patterns that its compiler looks for.
Aspects of_32_bits(const Subject& subject) { return only_if(bits_of(subject.one.type.element) == 32); }
// It meets the most inputs for one call.
Aspects float16(const Subject& subject) { return only_if(subject.one.type == Type{Scalar::f32, kMaxWidth}); }

Aspects plain(const Subject& subject) { return only_if(subject.one.variant.is_plain()); }
Aspects from_buffers(const Subject& subject) { return only_if(subject.one.variant.situation.empty()); }
Aspects in_global_memory(const Subject& subject) { return only_if(subject.one.variant.space == "global"); }
Aspects hammer(const Subject& subject) { return only_if(subject.one.variant.situation == "hammer"); }
Aspects one_word(const Subject& subject) { return only_if(subject.words.size() == 1); }
Aspects several_members(const Subject& subject) { return only_if(member(subject).size() > 1); }

Aspects all_literal(const Subject& subject) { return only_if(subject.one.variant.situation == "literal"); }
Aspects partly_literal(const Subject& subject) {
  return only_if(subject.one.variant.literals == Variant::Literals::some);
}
Aspects long_or_literal(const Subject& subject) {
  return only_if(subject.words.size() > 3 || subject.words.back() == "literal");
}
// The front end works these out by itself, with other code for vectors than for scalars.
Aspects initialiser(const Subject& subject) { return only_if(subject.one.variant.situation == "initialiser"); }
// A compiler turns these into shifts and multiplications by magic numbers, which differ for each type.
Aspects reduced_in_strength(const Subject& subject) {
  const Case& one = subject.one;
  return only_if((one.test == "mul" || one.test == "div" || one.test == "rem") && one.variant.situation == "literal_b");
}

// Each work-item function has an answer of its own for the dimensions that no launch has.
Aspects past_third(const Subject& subject) { return only_if(subject.words.front().ends_with("past_third")); }
// Only there do all work-item functions give different answers, for each dimension.
Aspects with_offsets(const Subject& subject) {
  return only_if(subject.words.back() == "offset_box" && past_third(subject).empty() && subject.one.build.optimise);
}

Aspects usual_build(const Subject& subject) { return only_if(subject.one.build == Build{}); }
Aspects unoptimised(const Subject& subject) { return only_if(!subject.one.build.optimise); }
// Unlike the other options, this one changes the state of the hardware under the whole math library.
Aspects flushing(const Subject& subject) {
  return only_if(subject.one.build.float_option == FloatOption::denorms_are_zero);
}

// The operation inside it stands in a branch.
Aspects short_circuit(const Subject& subject) { return only_if(subject.one.test.starts_with("chain_short_circuit")); }
// A compiler tracks ranges apart for each size, and widens the narrow ones on the way.
Aspects about_ranges(const Subject& subject) { return only_if(subject.one.test == "chain_range"); }
Aspects barrier_flow(const Subject& subject) { return only_if(subject.one.test == "flow_barrier"); }
Aspects plain_flow(const Subject& subject) { return only_if(subject.one.test == "flow_plain"); }
// It computes with the values of a whole group, where a barrier only moves them.
Aspects work_group_function(const Subject& subject) {
  return only_if(subject.one.test.starts_with("work_group_") && !subject.one.test.ends_with("barrier"));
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
       {{test, number_kind},
        {test, vector, width},
        {word, number_kind},
        {element, width},
        {test, element, vector, short_circuit},
        {test, first_word, long_or_literal, of_32_bits},
        {first_word, element_size, about_ranges}}},
      {[](const Case& one) { return one.test == "flow_live"; }, {{word, number_kind}, {width}}},
      {[](const Case& one) { return one.test.starts_with("flow_"); },
       {{test}, {word}, {test, construct}, {word, barrier_flow}, {construct_pair, plain_flow}, {around_barrier}}},
      {[](const Case& one) { return one.test.starts_with("struct_") || one.test.starts_with("union_"); },
       {{test, last_word, several_members}, {test}, {member}}},
      {[](const Case& one) { return one.test.starts_with("litmus_"); }, {{test}}},
      {[](const Case& one) { return one.test.starts_with("atom"); },
       {{test, space},
        {test, element},
        {test, space, floating},
        {test, in_global_memory, hammer},
        {situation, space},
        {word}}},
      {[](const Case& one) { return one.test.starts_with("loop_"); },
       {{test}, {word}, {first_word, second_word}, {element}, {width}}},
      {[](const Case& one) { return one.test.starts_with("get_") && !one.variant.program.empty(); },
       {{test, with_offsets}, {test, past_third}, {word}}},
      // Functions and pointers.
      {[](const Case& one) { return !one.variant.program.empty(); },
       {{test, word}, {kind_of_test, word, three_lanes}, {element}, {width}}},
      // Barriers and collectives.
      {[](const Case& one) { return one.fusing.key == 0 && !one.variant.shape.empty(); },
       {{test, element_size},
        {test, element, work_group_function},
        {test, unusual_shape, work_group_function},
        {test, unoptimised},
        {kind_of_test, word},
        {width}}},
      // Copies, and other accesses to memory that share no kernel.
      {[](const Case& one) { return one.fusing.key == 0; },
       {{kind_of_test, word},
        {test, word, one_word},
        {kind_of_test, number_kind},
        {kind_of_test, three_lanes},
        {element},
        {width}}},
      // Loads and stores.
      {[](const Case& one) { return !one.variant.space.empty(); },
       {{test},
        {test, in_global_memory},
        {kind_of_test, space},
        {kind_of_test, number_kind},
        {kind_of_test, word},
        {word, three_lanes},
        {element},
        {width}}},
      // Expressions.
      {[](const Case&) { return true; },
       {{test, row},
        {test, element, scalar, plain},
        {test, element, width, plain, integer},
        {test, row, element, scalar, from_buffers, floating},
        {test, element, scalar, all_literal},
        {test, element, scalar, reduced_in_strength},
        {test, form, number_kind, vector, from_buffers},
        {test, situation, partly_literal},
        {row, element, scalar, all_literal},
        {test, float16, plain},
        {test, vector, integer, initialiser},
        {test, flushing},
        {situation, element_size, usual_build},
        {situation, vector, usual_build},
        {situation, number_kind},
        {word},
        {element, width}}},
  };
  return table;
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
    for (const uint64_t value : combined) {
      aspects.push_back(value * 0x9e3779b97f4a7c15 >> 16 << 16 | entry);
    }
  }
  return aspects;
}

}  // namespace gauntlet
