// Control flow around barriers and collectives. A case's name spells its nest, with `sync` where work-items meet.
#include "base/text.h"
#include "families/program/flow_writer.h"
#include "test_language/nests.h"
#include "test_language/rows.h"

namespace gauntlet::language {
namespace {

constexpr Rule kPlainFlow{"the-opencl-c-programming-language",
                          "Statements are those of C99, and each work-item takes its own path."};
constexpr Rule kMeetingFlow{
    "synchronization-functions",
    "A barrier or a collective may stand in any branch or trip that all work-items of the group take, or none."};

// More than a GPU's warp, and no multiple of a CPU's vector. Sixteen groups take all pairs of two uniform conditions.
constexpr size_t kFlowGroup = 36;
constexpr Range kFlowRange{.global = {16 * kFlowGroup, 1, 1}, .local = {kFlowGroup, 1, 1}};
constexpr uint32_t kMostLocalBytes = 3 * kFlowGroup * sizeof(uint32_t);

struct FlowTest {
  std::string name;
  const Meeting* meeting;  // Null for control flow alone.
};

struct FlowCase {
  uint16_t test;
  Gaps gaps;
  Level level;
  uint32_t nest;
};

Level standard_if(bool holds) { return holds ? Level::standard : Level::exhaustive; }

Level level_of_one_construct(const Nest& nest, bool is_barrier, bool is_full, bool is_typical, Turn turn) {
  if (is_full && nest.is_core && (is_barrier || turn.is_due(12))) {
    return Level::quick;
  }
  return standard_if(is_barrier ? is_typical || nest.is_core : is_full && (nest.is_core || turn.is_due(3)));
}

// Nothing if there is no such case. Larger nests and rarer words have fewer sets of gaps.
std::optional<Level> level_of(const FlowTest& test, const Nest& nest, Gaps gaps, Turn turn) {
  const bool is_full = gaps == nest.legal || test.meeting == nullptr;
  const bool is_typical = is_full || gaps == nest.deepest;
  const bool is_barrier = test.meeting != nullptr && test.meeting->way == Meeting::Way::local_barrier;
  if (nest.size == 1) {
    return level_of_one_construct(nest, is_barrier, is_full, is_typical, turn);
  }
  if (nest.size > kLargestNest) {
    return is_full ? std::optional(standard_if(nest.words[3]->flow == Flow::break_out)) : std::nullopt;
  }
  if (is_barrier && nest.size == 2 && nest.is_core) {
    return standard_if(nest.roots == 1 ? is_typical : is_full && turn.is_due(2));
  }
  if (nest.size == 2 && nest.is_core) {
    const size_t period = test.meeting == nullptr ? 2 : 8;
    return is_typical ? std::optional(standard_if(is_full && nest.roots == 1 && turn.is_due(period))) : std::nullopt;
  }
  const bool has_large_nests = is_barrier || (test.meeting == nullptr && nest.size == 2);
  return has_large_nests && (nest.size == 2 ? is_typical : is_full) ? std::optional(Level::exhaustive) : std::nullopt;
}

std::string nest_name(const Nest& nest, Gaps gaps) {
  std::vector<std::string> words;
  for (size_t gap = 0; gap <= nest.length; ++gap) {
    words.insert(words.end(), gaps >> gap & 1, "sync");
    if (gap < nest.length) {
      words.emplace_back(nest.words[gap] == nullptr ? "end" : nest.words[gap]->name);
    }
  }
  return join(words, ".");
}

class NestWriter {
 public:
  NestWriter(Writer& writer, const Nest& nest, Gaps gaps, const Meeting* meeting)
      : flow_(writer, {.is_uniform_by_sub_group = meeting != nullptr && meeting->features.has(Feature::sub_groups)}),
        nest_(nest),
        gaps_(gaps),
        meeting_(meeting) {
    write_function(0, nest.length);
    flow_.store_trace();
  }

 private:
  void write_gap(size_t gap) {
    if ((gaps_ >> gap & 1) != 0) {
      flow_.meet(*meeting_);
    }
  }

  // Up to the last gap. A body stores the trace, so that no compiler can run it for all work-items and select.
  void write_words(size_t first, size_t end) {
    if (first != 0) {
      flow_.step();
      flow_.store_trace();
    }
    for (size_t word = first; word < end; ++word) {
      write_gap(word);
      const Construct& construct = *nest_.words[word];
      const size_t last = construct.has_body() ? nest_.end_of(word) : word;
      flow_.write(construct, [&] {
        if (construct.is_call()) {
          return write_function(word + 1, last);
        }
        write_words(word + 1, last);
        write_gap(last);
      });
      flow_.step();
      word = last;
    }
  }

  void write_function(size_t first, size_t end) {
    flow_.with_exit([&] { write_words(first, end); });
    write_gap(end);
  }

  FlowWriter flow_;
  const Nest& nest_;
  Gaps gaps_;
  const Meeting* meeting_;
};

class Flows {
 public:
  Flows() {
    tests_.push_back({"flow_plain", nullptr});
    for (const Meeting& meeting : meetings()) {
      tests_.push_back({formatted("flow_{}", meeting.name), &meeting});
    }
    for (size_t test = 0; test < tests_.size(); ++test) {
      for (size_t nest = 0; nest < nests_.size(); ++nest) {
        add_cases(test, nest);
      }
    }
  }

  size_t size() const { return cases_.size(); }
  Outline outline(size_t index) const { return {tests_[cases_[index].test].name, cases_[index].level}; }

  Case describe(size_t index) const {
    const FlowCase& flow = cases_[index];
    const Meeting* meeting = tests_[flow.test].meeting;
    const Nest& nest = nests_[flow.nest];
    const auto has = [&](Flow wanted) {
      return std::ranges::any_of(nest.words,
                                 [&](const Construct* word) { return word != nullptr && word->flow == wanted; });
    };
    // A function asks for the work-item's id itself, and so does a driver's printf.
    const bool has_call = has(Flow::call) || has(Flow::call_noinline) || has(Flow::print);
    const auto cost = static_cast<uint32_t>(kExpressionCost * (4 * nest.size + 6 * std::popcount(flow.gaps)));
    return {.test = tests_[flow.test].name,
            .type = kUint,
            .variant = {.program = nest_name(nest, flow.gaps)},
            .since = meeting == nullptr ? nest.since : std::max(nest.since, meeting->since),
            .level = flow.level,
            .rule = meeting == nullptr ? kPlainFlow : kMeetingFlow,
            .needs = {.features = meeting == nullptr ? Features{} : meeting->features,
                      .language = has(Flow::print) ? 120 : 100,
                      .local_bytes = meeting == nullptr ? 0 : kMostLocalBytes},
            .leniency = has(Flow::call_noinline) ? Leniency::refusal : Leniency::none,
            .fusing = {.cost = cost, .can_be_routine = meeting == nullptr && !has_call}};
  }

  Answered write(size_t index, uint64_t seed) const {
    const FlowCase& flow = cases_[index];
    return answered(vocabulary(), describe(index), seed, kFlowRange, [&](Writer& writer) {
      const NestWriter written(writer, nests_[flow.nest], flow.gaps, tests_[flow.test].meeting);
    });
  }

 private:
  void add_cases(size_t test, size_t number) {
    const Nest& nest = nests_[number];
    const Meeting* meeting = tests_[test].meeting;
    if (nest.size >= kLargestNest && (meeting == nullptr || meeting->way != Meeting::Way::local_barrier)) {
      return;
    }
    Turn turn = Turn::of(tests_[test].name);
    for (const Construct* word : std::span(nest.words).first(nest.size < kLargestNest ? nest.length : 0)) {
      turn = word == nullptr ? turn : turn.with(word->name);
    }
    Gaps gaps = meeting == nullptr ? 0 : nest.legal;
    do {
      if (const std::optional<Level> level = level_of(tests_[test], nest, gaps, turn)) {
        cases_.push_back({static_cast<uint16_t>(test), gaps, *level, static_cast<uint32_t>(number)});
      }
      gaps = gaps == 0 || nest.size >= kLargestNest ? 0 : (gaps - 1) & nest.legal;  // The next subset.
    } while (gaps != 0);
  }

  std::vector<Nest> nests_ = all_nests();
  std::vector<FlowTest> tests_;
  std::vector<FlowCase> cases_;
};

}  // namespace

Enumeration flows() { return enumeration_of(std::make_shared<const Flows>()); }

}  // namespace gauntlet::language
