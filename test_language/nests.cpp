#include "test_language/nests.h"

#include <algorithm>

namespace gauntlet::language {
namespace {

using program::Construct;
using program::Flow;
using program::Spread;

constexpr Gaps gaps_between(size_t first, size_t last) { return ((2U << last) - 1) & ~((1U << first) - 1); }

// The words of the constructs around a gap, the innermost first.
struct Around {
  std::array<size_t, kLargestNest> words{};
  size_t depth = 0;

  Around(const Nest& nest, size_t gap) {
    for (size_t word = gap; word-- > 0;) {
      if (nest.words[word] != nullptr && nest.words[word]->has_body() && nest.end_of(word) >= gap) {
        words[depth++] = word;
      }
    }
  }
  std::span<const size_t> all() const { return {words.data(), depth}; }
};

// Whether the constructs around a gap let only some work-items in. All make the first two trips of any loop.
bool is_divided(const Nest& nest, size_t gap) {
  bool is_early = false;
  for (const Around around(nest, gap); const size_t word : around.all()) {
    const Construct& outer = *nest.words[word];
    if (outer.spread == Spread::divergent && !(outer.is_loop() && is_early)) {
      return true;
    }
    is_early = !outer.is_loop() && (is_early || (outer.flow == Flow::branch && outer.spread == Spread::trip));
  }
  return false;
}

// The gaps that a work-item misses by taking a jump: up to its target, and those of the later trips of loops it leaves.
Gaps skipped_by(const Nest& nest, size_t jump) {
  const Flow flow = nest.words[jump]->flow;
  size_t first = jump + 1;
  size_t last = nest.length;
  for (const Around around(nest, jump); const size_t word : around.all()) {
    const Construct& outer = *nest.words[word];
    const bool is_target = flow == Flow::break_out ? outer.takes_break()
                           : flow == Flow::go_on   ? outer.takes_continue()
                                                   : outer.is_call();
    first = outer.is_loop() && !(is_target && flow == Flow::go_on) ? word + 1 : first;
    if (is_target) {
      last = nest.end_of(word);
      break;
    }
  }
  return gaps_between(first, flow == Flow::goto_end ? last - 1 : last);
}

void find_legal_gaps(Nest& nest) {
  Gaps apart = 0;
  Gaps unreached = 0;
  std::array<size_t, 2 * kLargestNest + 1> depths{};
  for (size_t gap = 0; gap <= nest.length; ++gap) {
    const Around around(nest, gap);
    depths[gap] = around.depth;
    apart |= is_divided(nest, gap) ? 1U << gap : 0;
    unreached |= std::ranges::any_of(around.all(), [&](size_t word) { return nest.words[word]->is_never_entered(); })
                     ? 1U << gap
                     : 0;
  }
  // In a loop, a jump can divide the work-items that reach an earlier one.
  for (size_t step = 0; step < size_t{2} * nest.length; ++step) {
    const size_t word = step % nest.length;
    const Construct* jump = nest.words[word];
    if (jump != nullptr && !jump->has_body() && !jump->is_never_entered() && (unreached >> word & 1) == 0 &&
        (jump->spread == Spread::divergent || (apart >> word & 1) != 0)) {
      apart |= skipped_by(nest, word);
    }
  }
  nest.legal = gaps_between(0, nest.length) & (~apart | unreached);
  for (size_t gap = 0, depth = 0; gap <= nest.length; ++gap) {
    if ((nest.legal >> gap & 1) != 0 && (nest.deepest == 0 || depths[gap] > depth)) {
      nest.deepest = 1U << gap;
      depth = depths[gap];
    }
  }
}

bool is_wanted(const Nest& nest) { return nest.size < kLargestNest || (nest.is_in_triples && nest.roots == 1); }

// `open` has what each open body is surrounded by, after that of the kernel itself.
void extend(Nest nest, std::vector<program::Surroundings>& open, std::vector<Nest>& found) {
  if (open.size() > 1) {
    Nest closed = nest;
    ++closed.length;
    const program::Surroundings last = open.back();
    open.pop_back();
    extend(closed, open, found);
    open.push_back(last);
  } else if (nest.size > 0) {
    find_legal_gaps(found.emplace_back(nest));
  }
  for (const Construct& construct : nest.size < kLargestNest ? program::constructs() : std::span<const Construct>()) {
    Nest longer = nest;
    ++longer.size;
    longer.roots += open.size() == 1 ? 1 : 0;
    longer.is_core &= construct.is_core;
    longer.is_in_triples &= construct.is_in_triples;
    if (is_wanted(longer) && open.back().allows(construct)) {
      longer.words[longer.length++] = &construct;
      longer.since = std::max(nest.since, construct.since);
      const size_t depth = open.size();
      open.resize(depth + (construct.has_body() ? 1 : 0), open.back().inside(construct));
      extend(longer, open, found);
      open.resize(depth);
    }
  }
}

// Work-items have to join again after the second jump, though the first could lead past that place. Where a case
// falls through, such paths no longer nest. Only a jump that none takes lets a barrier follow it.
void add_switches_with_two_exits(std::vector<Nest>& found) {
  const auto those = [](auto is_wanted) {
    std::vector<const Construct*> chosen;
    for (const Construct& one : program::constructs()) {
      chosen.insert(chosen.end(), is_wanted(one) && one.flow != Flow::go_on ? 1 : 0, &one);
    }
    return chosen;
  };
  const auto jumps = [&](Spread spread) {
    return those([=](const Construct& one) { return !one.has_body() && one.spread == spread; });
  };
  const Construct* call = those([](const Construct& one) { return one.flow == Flow::call; }).front();
  for (const Construct* choice : those(
           [](const Construct& one) { return one.takes_break() && !one.is_loop() && one.spread == Spread::uniform; })) {
    for (const Construct* first : jumps(Spread::never)) {
      for (const Construct* second : jumps(Spread::divergent)) {
        find_legal_gaps(found.emplace_back(Nest{.words = {call, choice, first, second},
                                                .length = 6,
                                                .size = 4,
                                                .roots = 1,
                                                .is_core = false,
                                                .is_in_triples = false,
                                                .since = {0, 6}}));
      }
    }
  }
}

}  // namespace

size_t Nest::end_of(size_t word) const {
  for (size_t open = 1; open > 0;) {
    ++word;
    open += words[word] == nullptr ? -1 : words[word]->has_body() ? 1 : 0;
  }
  return word;
}

std::vector<Nest> all_nests() {
  std::vector<Nest> found;
  std::vector<program::Surroundings> open(1);
  extend({}, open, found);
  add_switches_with_two_exits(found);
  return found;
}

}  // namespace gauntlet::language
