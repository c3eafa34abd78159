#include "families/atomic/script.h"

#include <bit>
#include <utility>

#include "base/random.h"
#include "families/atomic/inputs.h"

namespace gauntlet::atomic {
namespace {

// Of a work-item that hammers. Threads of a CPU meet only if a launch lasts for milliseconds.
constexpr uint32_t kTripsOnDevice = 64;
constexpr uint32_t kTripsInGroup = 8;

struct Standing {
  size_t group = 0;
  bool is_leader = false;
};

std::vector<Standing> standings_in(const Range& range) {
  std::vector<Standing> standings(range.items());
  for (size_t item = 0; item < standings.size(); ++item) {
    size_t rest = item;
    size_t groups = 1;
    for (size_t axis = 0; axis < range.global.size(); rest /= range.global[axis++]) {
      standings[item].group += rest % range.global[axis] / range.local[axis] * groups;
      groups *= round_up(range.global[axis], range.local[axis]) / range.local[axis];
    }
    standings[item].is_leader = item % range.global[0] % range.local[0] == 0;
  }
  return standings;
}

class Placer {
 public:
  Placer(const CaseSpec& spec, const ScriptRequest& request, size_t groups)
      : address_(spec.situation.address), round_(request.round), group_lanes_(spec.group_lanes), ranks_(groups) {
    if (spec.situation.use == Use::balance) {
      round_ = Round::one_object;
    } else if (spec.reach() == Reach::item) {
      round_ = Round::alone;
    } else if (round_ == Round::alone && volume(request.range.local) > kUsualGroup) {
      round_ = Round::few_objects;
    }
    // Where sharing between groups can only warn, one round stays within them.
    const bool is_its_round =
        round_ == Round::one_object ||
        (round_ == Round::few_objects && address_ == Address::scattered && spec.row.dialect == Dialect::c11);
    const bool has_room = most_calls(spec) > request.range.items() * spec.situation.calls;
    spans_groups_ = spec.reach() == Reach::device && (address_ == Address::fixed || (is_its_round && has_room));
  }

  bool spans_groups() const { return spans_groups_; }

  bool is_alone() const { return round_ == Round::alone && address_ == Address::scattered; }

  // Of the next work-item of the group.
  size_t lane_for(size_t group, Random& random) {
    const size_t home = group * group_lanes_;
    if (address_ == Address::fixed) {
      return (spans_groups_ ? 0 : home) + lane_of_object(0);
    }
    if (is_alone()) {
      return home + lane_of_object(ranks_[group]++);
    }
    if (address_ == Address::scattered && round_ == Round::few_objects) {
      return (spans_groups_ ? 0 : home) + lane_of_object(random.below(kFewObjects));
    }
    return spans_groups_ ? lane_of_object(3) : home + lane_of_object(group % kFewObjects);
  }

 private:
  Address address_;
  Round round_;
  size_t group_lanes_;
  bool spans_groups_;
  std::vector<size_t> ranks_;
};

}  // namespace

std::vector<std::vector<size_t>> Script::steps_by_lane() const {
  std::vector<std::vector<size_t>> by_lane(initial.size());
  for (size_t place = 0; place < steps.size(); ++place) {
    by_lane[steps[place].lane].push_back(place);
  }
  return by_lane;
}

bool Script::is_contended() const {
  std::vector<size_t> owners(initial.size(), items);
  return std::ranges::any_of(steps, [&](const Step& step) {
    const size_t owner = std::exchange(owners[step.lane], step.item);
    return owner != items && owner != step.item;
  });
}

Bytes Script::table(const CaseSpec& spec) const {
  Bytes rows((groups + spec.situation.calls * items) * Type{spec.type, 4}.bytes());
  const auto store = [&](size_t row, size_t column, uint64_t bits) {
    store_lane(rows, spec.type, 4 * row + column, bits);
  };
  for (const Step& place : places) {
    const size_t lane = spec.reach() == Reach::device ? place.lane : place.lane % spec.group_lanes;
    store(place.group, 2, lane);
    store(groups + place.item, 2, lane);
    store(groups + place.item, 3, controls[place.item]);
  }
  for (const Step& step : steps) {
    const size_t row = groups + step.call * items + step.item;
    store(step.group, 0, step.a);
    store(row, 0, spec.situation.operand == Operand::single_bit ? std::countr_zero(step.a) : step.a);
    store(row, 1, step.b);
  }
  return rows;
}

Script script_of(const CaseSpec& spec, const ScriptRequest& request) {
  const Situation& situation = spec.situation;
  const uint64_t stream = request.first_item * kRounds.size() + static_cast<uint64_t>(request.round);
  Random random(request.seed + (stream << 32), spec.row.name, spec.type);
  const std::vector<Standing> standings = standings_in(request.range);
  Script script{.items = standings.size(), .groups = standings.back().group + 1};
  Placer placer(spec, request, script.groups);
  script.spans_groups = placer.spans_groups() && script.groups > 1;
  for (size_t item = 0; item < script.items; ++item) {
    const auto [group, is_leader] = standings[item];
    const Caller caller{script.items == 1 ? 3 : static_cast<uint32_t>(random.below(4)), is_leader};
    Step step = script.places.emplace_back(Step{item, group, 0, placer.lane_for(group, random)});
    const uint32_t trips = spec.reach() == Reach::device ? kTripsOnDevice : kTripsInGroup;
    script.controls.push_back(situation.use == Use::balance ? trips : caller.control);
    for (; step.call < situation.calls; ++step.call) {
      if (situation.makes_call == nullptr || situation.makes_call(caller, step.call)) {
        script.steps.push_back(step);
      }
    }
  }
  if (situation.has_barrier) {
    std::ranges::stable_sort(script.steps, {}, &Step::call);
  }
  script.initial.resize(script.groups * spec.group_lanes);
  const bool takes_edges =
      request.round == Round::alone && placer.is_alone() && (request.has_edge_arithmetic || !is_floating(spec.type));
  fill_inputs(script, spec, takes_edges ? std::optional(request.first_item) : std::nullopt, random);
  return script;
}

uint64_t next_bits(const CaseSpec& spec, uint64_t old, const Step& step) {
  const Scalar type = spec.type;
  return lane_bits(spec.row.effect.next({type, wrapped(old, type), wrapped(step.a, type), wrapped(step.b, type)}),
                   type);
}

}  // namespace gauntlet::atomic
