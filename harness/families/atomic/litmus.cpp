#include "families/atomic/litmus.h"

#include <numeric>
#include <utility>

#include "base/text.h"

namespace gauntlet::atomic {
namespace {

using Values = std::vector<uint8_t>;

// `turns` names the thread of each action.
Values outcome_after(const Litmus& test, std::span<const size_t> turns) {
  Values memory(test.locations());
  std::vector<Values> loaded(test.threads.size());
  std::vector<size_t> done(test.threads.size());
  for (const size_t thread : turns) {
    const Action& action = test.threads[thread][done[thread]++];
    if (action.is_load()) {
      loaded[thread].push_back(action.is_plain() && loaded[thread].back() == 0 ? 0 : memory[action.location]);
    } else {
      memory[action.location] = action.value;
    }
  }
  Values values;
  std::ranges::for_each(loaded, [&](const Values& own) { values.insert(values.end(), own.begin(), own.end()); });
  std::ranges::transform(test.finals, std::back_inserter(values), [&](Location location) { return memory[location]; });
  return values;
}

std::vector<Action> actions_of(const Litmus& test) {
  std::vector<Action> actions;
  std::ranges::for_each(test.threads,
                        [&](const Thread& own) { actions.insert(actions.end(), own.begin(), own.end()); });
  return actions;
}

std::vector<Values> candidates_of(const Litmus& test) {
  const std::vector<Action> actions = actions_of(test);
  std::vector<Values> all{{}};
  const auto extend = [&](Location location, bool may_be_initial, bool is_guarded) {
    Values choices(may_be_initial ? 1 : 0);
    for (const Action& action : actions) {
      choices.insert(choices.end(), !action.is_load() && action.location == location ? 1 : 0, action.value);
    }
    std::ranges::sort(choices);
    for (const Values& start : std::exchange(all, {})) {
      for (const uint8_t choice : std::span(choices).first(is_guarded && start.back() == 0 ? 1 : choices.size())) {
        all.emplace_back(start).push_back(choice);
      }
    }
  };
  for (const Action& action : actions) {
    if (action.is_load()) {
      extend(action.location, true, action.is_plain());
    }
  }
  std::ranges::for_each(test.finals, [&](Location location) { extend(location, false, false); });
  return all;
}

}  // namespace

size_t Litmus::locations() const { return std::ranges::max(actions_of(*this), {}, &Action::location).location + 1; }
size_t Litmus::loads() const { return std::ranges::count_if(actions_of(*this), &Action::is_load); }
bool Litmus::has_plain_access() const { return std::ranges::any_of(actions_of(*this), &Action::is_plain); }

std::vector<Outcome> outcomes_of(const Litmus& test, bool is_ordered) {
  using enum Sighting::Kind;
  std::vector<size_t> turns;
  for (size_t thread = 0; thread < test.threads.size(); ++thread) {
    turns.insert(turns.end(), test.threads[thread].size(), thread);
  }
  std::vector<Values> of_turns;
  std::vector<Values> of_interleavings;
  do {
    const size_t switches =
        std::inner_product(turns.begin() + 1, turns.end(), turns.begin(), size_t{0}, std::plus(), std::not_equal_to());
    (switches + 1 == test.threads.size() ? of_turns : of_interleavings).push_back(outcome_after(test, turns));
  } while (std::ranges::next_permutation(turns).found);
  std::vector<Outcome> outcomes;
  for (const Values& values : candidates_of(test)) {
    outcomes.push_back({values, std::ranges::count(of_turns, values) != 0           ? in_turn
                                : std::ranges::count(of_interleavings, values) != 0 ? interleaved
                                : is_ordered                                        ? forbidden
                                                                                    : reordered});
  }
  return outcomes;
}

std::string outcome_text(const Litmus& test, std::span<const uint8_t> values) {
  const size_t loads = test.loads();
  std::vector<std::string> parts;
  for (size_t place = 0; place < values.size(); ++place) {
    const std::string name =
        place < loads ? formatted("r{}", place) : std::string(1, "xyz"[test.finals[place - loads]]);
    parts.push_back(formatted("{}={}", name, values[place]));
  }
  return join(parts, " ");
}

}  // namespace gauntlet::atomic
