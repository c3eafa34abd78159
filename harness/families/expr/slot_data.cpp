#include "families/expr/slot_data.h"

#include <cmath>

#include "base/text.h"
#include "families/expr/real_results.h"
#include "families/expr/slot_source.h"
#include "families/expr/source.h"

namespace gauntlet {
namespace {

constexpr uint64_t kNoise = 0x9e3779b97f4a7c15;
constexpr size_t kLeastKeptResults = 512;

ValueSets value_sets(const CaseSpec& spec) {
  ValueSets sets = spec.overload.values;
  for (size_t operand = 0; operand < spec.overload.arity; ++operand) {
    if (contains(spec.narrowed(), operand)) {
      const Values kind = sets[operand]->kind == Values::count ? Values::count : Values::any;
      sets[operand] = &value_set(kind, spec.situation.range->bits, spec.situation.range->with_sign);
    }
  }
  return sets;
}

Wide id_value(const Overload& overload, size_t id, int lane) {
  return from_integer((id & id_mask(overload)) + lane, overload.operands[0].element);
}

Wide operand_value(const PlacedSlot& slot, const Item& fixed, const Launch& launch, size_t operand, size_t id,
                   int lane) {
  const CaseSpec& spec = slot.spec;
  if (contains(spec.from(Origin::work_item), operand)) {
    return id_value(spec.overload, id, lane);
  }
  if (!contains(spec.from_memory(), operand)) {
    return fixed[operand][lane];
  }
  const Type stored = spec.stored_type(operand);
  const Place& place = slot.input_places[operand];
  const uint64_t bits = load_lane(std::span(launch.buffers[place.buffer].contents).subspan(place.offset),
                                  stored.element, id * stored.stored_lanes() + lane);
  const std::optional<KnownRange>& range = spec.situation.range;
  return contains(spec.narrowed(), operand) ? wrapped(bits, range->bits, range->with_sign) : bits;
}

// From the result of each item to what the slot's Flow makes of them.
void fold_trips(const PlacedSlot& slot, Expectation& expectation) {
  const Expectation results = expectation;
  const Type type = expectation.type;
  const bool keeps_last = slot.spec.overload.operation->is_real();
  expectation.allowances.clear();
  for (size_t id = 0; id < slot.items; ++id) {
    const size_t trips = slot.spec.situation.flow.trips(id);
    for (int lane = 0; lane < type.width; ++lane) {
      const auto lane_in = [&](size_t trip) { return (id + trip) % slot.items * type.stored_lanes() + lane; };
      uint64_t folded = from_integer(kFoldStart, type.element);
      for (size_t trip = 0; trip < trips; ++trip) {
        folded = load_lane(results.expected, type.element, lane_in(trip)) ^ (keeps_last ? 0 : folded);
      }
      store_lane(expectation.expected, type.element, lane_in(0), folded);
      if (!results.gauges.empty()) {
        expectation.gauges[lane_in(0)] = trips != 0 ? results.gauges[lane_in(trips - 1)] : Gauge();
      }
      for (const Allowance& of_last :
           trips != 0 ? results.allowances_of(lane_in(trips - 1)) : std::vector<Allowance>()) {
        expectation.allowances.push_back({lane_in(0), of_last.values, of_last.warning});
      }
    }
  }
}

}  // namespace

SlotData::SlotData(const PlacedSlot& slot, uint64_t seed, const FloatEnvironment& environment, bool is_brief)
    : slot_(slot),
      environment_(environment),
      is_brief_(is_brief),
      inputs_(spec_.overload, value_sets(spec_), spec_.situation.tolerated, seed) {
  for (size_t operand = 0; operand < spec_.overload.arity; ++operand) {
    stored_[operand] = spec_.stored_type(operand);
  }
  inputs_.skip(slot.group && from_memory_ != 0 ? slot.group->first_part : 0);
}

void SlotData::add_to(Launch& launch, size_t round, size_t first_item) {
  const OperandMask arguments = spec_.from(Origin::argument);
  if (arguments != 0 && first_item == 0) {
    item_ = inputs_.constants(arguments, round, 1);
    avoid_denormals();
  }
  for (size_t operand = 0; operand < spec_.overload.arity; ++operand) {
    if (const Type type = spec_.overload.operands[operand]; contains(arguments, operand)) {
      launch.arguments.emplace_back(value_argument(type, item_[operand]));
    }
  }
  Expectation expectation{
      .member = slot_.member,
      .buffer = slot_.output_place.buffer,
      .offset = slot_.output_place.offset,
      .type = output_,
      .expected = Bytes(slot_.items * output_.bytes()),
      .expression = shown_expression(slot_),
      .provenance = [this, &launch](size_t id, int lane) { return provenance_of(slot_, item_, launch, id, lane); },
      .part = slot_.part};
  if (slot_.table) {
    deal_items(launch, first_item, expectation);
  } else {
    make_items(launch, first_item, expectation);
  }
  if (spec_.situation.flow.trips != nullptr) {
    fold_trips(slot_, expectation);
  }
  expect(launch, std::move(expectation));
}

void SlotData::deal_items(Launch& launch, size_t first_item, Expectation& expectation) const {
  std::vector<std::span<uint8_t>> arrays;
  for (const Place& place : std::span(slot_.input_places).first(spec_.overload.arity)) {
    arrays.push_back(std::span(launch.buffers[place.buffer].contents).subspan(place.offset));
  }
  arrays.emplace_back(expectation.expected);
  slot_.table->deal(output_.width, first_item, slot_.items, arrays);
}

void SlotData::make_items(Launch& launch, size_t first_item, Expectation& expectation) {
  const bool has_ids = spec_.situation.origin == Origin::work_item;
  std::vector<Item> turns = slot_.group ? slot_.group->literals : std::vector<Item>();
  std::span<const Evaluation> results;
  for (size_t id = 0; id < slot_.items; ++id) {
    for (int lane = 0; has_ids && lane < spec_.overload.operands[0].width; ++lane) {
      item_[0][lane] = id_value(spec_.overload, id, lane);
    }
    if (id == 0 || has_ids || from_memory_ != 0) {
      results = next_item(turns, first_item + id).first(output_.width);
      avoid_denormals();
      store_operands(launch, id, first_item + id);
    }
    if (spec_.overload.operation->is_real()) {
      store_real_results(id, expectation);
    } else {
      store_results(results, id, expectation);
    }
  }
}

// Each slot of a group makes the same inputs, so that it keeps them when it is run without the others.
std::span<const Evaluation> SlotData::next_item(std::span<Item> turns, size_t index) {
  if (turns.size() <= 1) {
    return inputs_.fill(item_, from_memory_, spec_.amount, index);
  }
  Item& drawn = turns[index % turns.size()];
  inputs_.draw(drawn, from_memory_, spec_.amount, index);
  for (size_t operand = 0; operand < spec_.overload.arity; ++operand) {
    if (contains(from_memory_, operand)) {
      std::copy_n(drawn[operand].begin(), stored_[operand].width, item_[operand].begin());
    }
  }
  return inputs_.results_of(item_);
}

// A device may flush them, which no file for piglit can say. Sums of the others are not that small either.
void SlotData::avoid_denormals() {
  for (size_t operand = 0; is_brief_ && operand < spec_.overload.arity; ++operand) {
    const Scalar element = stored_[operand].element;
    for (Wide& number : item_[operand]) {
      const bool is_tiny = is_floating(element) &&
                           is_denormal(std::ldexp(real_value(number, element), -info(element).fraction_bits), element);
      number = is_tiny && !contains(spec_.from(Origin::literal), operand) ? from_real(1, element) : number;
    }
  }
}

void SlotData::store_operands(Launch& launch, size_t id, size_t index) const {
  for (size_t operand = 0; operand < spec_.overload.arity; ++operand) {
    if (!contains(from_memory_, operand)) {
      continue;
    }
    // The kernel has to discard the bits above a known range, so they hold noise.
    const uint64_t noise = contains(narrowed_, operand) ? (index + 1) * kNoise << spec_.situation.range->bits : 0;
    const Type stored = stored_[operand];
    std::array<uint64_t, kMaxWidth> lanes;
    for (int lane = 0; lane < stored.width; ++lane) {
      lanes[lane] = static_cast<uint64_t>(item_[operand][lane]) ^ noise;
    }
    const Place& place = slot_.input_places[operand];
    store_lanes<uint64_t>(std::span(launch.buffers[place.buffer].contents).subspan(place.offset), stored.element,
                          id * stored.stored_lanes(), std::span(lanes).first(stored.width));
  }
}

void SlotData::store_results(std::span<const Evaluation> results, size_t id, Expectation& expectation) const {
  const bool is_spoilt = spec_.situation.spoils_vector && !std::ranges::all_of(results, &Evaluation::has_value);
  const size_t first = id * output_.stored_lanes();
  std::array<uint64_t, kMaxWidth> lanes;
  for (size_t lane = 0; lane < results.size(); ++lane) {
    const Wide value = results[lane].value;
    lanes[lane] =
        slot_.plan.use != nullptr ? slot_.plan.use->reference(value, spec_.overload.lane(item_, lane)) : value;
    if (is_spoilt || !results[lane].has_value()) {
      expectation.allowances.push_back({first + lane, Accepted::any()});
    }
  }
  store_lanes<uint64_t>(expectation.expected, output_.element, first, std::span(lanes).first(results.size()));
}

const RealResult& SlotData::real_result_in(int lane) {
  const Lane operands = spec_.overload.lane(item_, lane);
  const std::array key{operands.a, operands.b, operands.c};
  const bool can_keep = !spec_.overload.operation->mixes_lanes;
  if (const auto known = can_keep ? real_results_.find(key) : real_results_.end(); known != real_results_.end()) {
    return known->second;
  }
  last_result_ = real_result(spec_.overload, operands, slot_.plan.use, environment_);
  if (can_keep && (output_.is_vector() || from_memory_ == 0) &&
      real_results_.size() < std::max(inputs_.edge_tuples(), kLeastKeptResults)) {
    real_results_.emplace(key, last_result_);
  }
  return last_result_;
}

void SlotData::store_real_results(size_t id, Expectation& expectation) {
  expectation.gauges.resize(is_floating(output_.element) ? slot_.items * output_.stored_lanes() : 0);
  for (int lane = 0; lane < output_.width; ++lane) {
    const size_t at = id * output_.stored_lanes() + lane;
    const RealResult& result = real_result_in(lane);
    store_lane(expectation.expected, output_.element, at, result.expected);
    if (!expectation.gauges.empty()) {
      expectation.gauges[at] = result.gauge;
    }
    if (const auto& ranges = result.accepted.ranges(); ranges.size() > 1 || ranges.front().low != ranges.front().high) {
      expectation.allowances.push_back({at, result.accepted});
    }
    if (result.doubtful.warning != nullptr && result.doubtful.values != result.accepted) {
      expectation.allowances.push_back({at, result.doubtful.values, result.doubtful.warning});
    }
  }
}

Provenance provenance_of(const PlacedSlot& slot, const Item& fixed, const Launch& launch, size_t id, int lane) {
  const Overload& overload = slot.spec.overload;
  const Flow& flow = slot.spec.situation.flow;
  const size_t trips = flow.trips != nullptr ? flow.trips(id) : 1;
  Provenance provenance{std::to_string(id)};
  if (flow.trips != nullptr) {
    const std::string folded = overload.operation->is_real() ? "last of" : formatted("xor of {} and", kFoldStart);
    provenance.work_item += formatted(" (the {} {})", folded, counted(trips, "result"));
  }
  for (size_t trip = 0; trip < trips; ++trip) {
    for (size_t operand = 0; operand < overload.arity; ++operand) {
      const Type type = overload.operands[operand];
      for (int shown = 0; shown < type.width; ++shown) {
        if (shown == lane || !type.is_vector() || overload.operation->mixes_lanes) {
          const Wide value = operand_value(slot, fixed, launch, operand, (id + trip) % slot.items, shown);
          provenance.inputs.push_back({operand_name(operand) + (type.is_vector() ? formatted(".s{:x}", shown) : ""),
                                       type.element, static_cast<uint64_t>(value)});
        }
      }
    }
  }
  return provenance;
}

}  // namespace gauntlet
