#include "expr/slot.h"

#include <numeric>

#include "base/text.h"
#include "expr/source.h"

namespace gauntlet {
namespace {

// What a fold starts from. It fits every type, and is not what an untouched register is likely to hold.
constexpr Wide kFoldStart = 0x5a;
constexpr uint64_t kNoise = 0x9e3779b97f4a7c15;

ValueSets value_sets(const Recipe& recipe) {
  ValueSets sets = recipe.overload.values;
  for (size_t operand = 0; operand < recipe.overload.arity; ++operand) {
    if (contains(recipe.narrowed(), operand)) {
      const Values kind = sets[operand]->kind == Values::count ? Values::count : Values::any;
      sets[operand] = &value_set(kind, recipe.situation.range->bits, recipe.situation.range->with_sign);
    }
  }
  return sets;
}

std::string id_source(const Overload& overload) {
  const Type type = overload.operands[0];
  const std::string scalar = formatted("({})(id & {})", name_of(type.element), id_mask(overload));
  Lanes numbers;
  std::iota(numbers.begin(), numbers.end(), 0);
  return type.is_vector() ? formatted("{} + {}", scalar, literal_text(type, std::span(numbers).first(type.width)))
                          : scalar;
}

std::string narrowing_source(const std::string& loaded, Type stored, Type type, KnownRange range) {
  if (stored != type) {
    return converted_text(type, loaded);
  }
  if (!range.with_sign) {
    return formatted("{} & {}", loaded, literal_text(type, low_mask(range.bits)));
  }
  return formatted("{0} << {1} >> {1}", loaded, literal_text(type, bits_of(type.element) - range.bits));
}

Place shared_place(size_t buffer, size_t offset, std::string_view qualifiers, Type type) {
  return {buffer, offset, formatted("({} {}*){}", qualifiers, type.name(), buffer == Layout::kOutputs ? "out" : "in"),
          offset / type.bytes()};
}

}  // namespace

// With the constant last, the arrays of a type share one address. The other way round, LLVM hoists an address for each
// out of its loop over work-items, and takes a fifth longer.
std::string Place::element(std::string_view index) const {
  return first ? formatted("({} + {})[{}]", pointer, index, *first) : formatted("{}[{}]", pointer, index);
}

Place shared_output(Layout& layout, Type type) {
  return shared_place(Layout::kOutputs, layout.outputs.reserve(layout.items * type.bytes()), "global", type);
}

Slot::Slot(const Recipe& recipe, const SlotPlan& plan, std::shared_ptr<const LiteralGroup> group, size_t member,
           size_t part, uint64_t seed)
    : recipe_(recipe),
      plan_(plan),
      group_(std::move(group)),
      member_(member),
      part_(part),
      inputs_(recipe.overload, value_sets(recipe), recipe.situation.tolerated, seed),
      output_(output_type(recipe, plan)) {
  for (size_t operand = 0; operand < recipe.overload.arity; ++operand) {
    stored_[operand] = recipe.stored_type(operand);
  }
  if (group_) {
    item_ = group_->literals[part - group_->first_part];
    inputs_.skip(from_memory_ != 0 ? group_->first_part : 0);
  }
  if (recipe.amount == Amount::full && has_like_lanes(recipe.overload)) {
    table_ = TupleTable::of(recipe.overload, seed);
  }
}

Place Slot::plain_place(Layout& layout, std::string_view qualifiers, Type type, const std::string& name) const {
  layout.plain_buffers.push_back({Bytes(items_ * type.bytes()), type, Fence::none});
  layout.plain_parameters.push_back(formatted("{} {}* {}{}", qualifiers, type.name(), name, suffix_));
  return {layout.plain_buffers.size() - 1, 0, name + suffix_};
}

void Slot::place(Layout& layout, std::string_view suffix) {
  items_ = layout.items;
  suffix_ = suffix;
  is_plain_ = layout.is_plain;
  output_place_ = layout.is_plain ? plain_place(layout, "global", output_, "out") : shared_output(layout, output_);
  shares_loads_ = !layout.is_plain && group_ && group_->literals.size() > 1;
  shared_loads_.clear();
  for (size_t operand = 0; operand < recipe_.overload.arity; ++operand) {
    if (contains(from_memory_, operand)) {
      input_places_[operand] = input_place(layout, operand);
    }
  }
}

Place Slot::input_place(Layout& layout, size_t operand) {
  if (const auto shared = layout.shared_inputs.find({group_.get(), operand}); shared != layout.shared_inputs.end()) {
    return shared->second;
  }
  const Type type = stored_[operand];
  const std::string qualifiers = formatted("{} const", recipe_.situation.input_space);
  Place place = layout.is_plain ? plain_place(layout, qualifiers, type, "in_" + operand_name(operand))
                                : shared_place(Layout::kInputs, layout.input_bytes, qualifiers, type);
  layout.input_bytes += round_up(items_ * type.bytes(), kGuardBytes);
  if (shares_loads_) {
    layout.shared_inputs[{group_.get(), operand}] = place;
    shared_loads_ += formatted("  const {} {} = {};\n", type.name(), shared_name(operand), place.element("id"));
  }
  return place;
}

std::string Slot::shared_name(size_t operand) const {
  return formatted("{}{}_{}", operand_name(operand), member_, group_->first_part);
}

std::string Slot::parameters() const {
  std::string text;
  for (size_t operand = 0; operand < recipe_.overload.arity; ++operand) {
    if (contains(recipe_.from(Origin::argument), operand)) {
      text += formatted(", {} {}", recipe_.overload.operands[operand].name(), operand_source(operand));
    }
  }
  return text;
}

std::string Slot::operand_source(size_t operand) const {
  const Type type = recipe_.overload.operands[operand];
  if (contains(recipe_.from(Origin::argument), operand)) {
    return formatted("{}{}", operand_name(operand), member_);
  }
  if (contains(recipe_.from(Origin::work_item), operand)) {
    return id_source(recipe_.overload);
  }
  if (shares_loads_) {
    return shared_name(operand);
  }
  const std::string loaded = input_places_[operand].element(recipe_.situation.flow.trips != nullptr ? "at" : "id");
  return contains(narrowed_, operand) ? narrowing_source(loaded, stored_[operand], type, *recipe_.situation.range)
                                      : loaded;
}

std::string Slot::rendered(const Text& text) const {
  std::array<std::string, kMaxOperands> operands;
  for (size_t operand = 0; operand < recipe_.overload.arity; ++operand) {
    const Type type = recipe_.overload.operands[operand];
    operands[operand] = contains(recipe_.from(Origin::literal), operand)
                            ? literal_text(type, std::span(item_[operand]).first(type.width))
                            : operand_name(operand);
  }
  return render(text, recipe_.overload, operands);
}

std::string Slot::expression() const {
  const std::string plain = rendered(recipe_.overload.operation->source);
  return plan_.use != nullptr ? plan_.use->source(recipe_.overload.result, plain) : plain;
}

std::string Slot::shown_expression() const {
  return std::string(trimmed(rendered(recipe_.overload.operation->setup) + ' ' + expression()));
}

std::string Slot::declarations() const {
  std::string text;
  for (size_t operand = 0; !is_plain_ && operand < recipe_.overload.arity; ++operand) {
    if (!contains(recipe_.from(Origin::literal), operand)) {
      text += formatted("  {} {};\n", recipe_.overload.operands[operand].name(), operand_name(operand));
    }
  }
  return text;
}

std::string Slot::source(const std::string& target) const {
  const std::string_view indent = recipe_.situation.flow.trips != nullptr ? "      " : "    ";
  std::string statements;
  for (size_t operand = 0; operand < recipe_.overload.arity; ++operand) {
    if (!contains(recipe_.from(Origin::literal), operand)) {
      const std::string type = is_plain_ ? formatted("const {} ", recipe_.overload.operands[operand].name()) : "";
      statements += formatted("{}{}{} = {};\n", indent, type, operand_name(operand), operand_source(operand));
    }
  }
  if (const std::string setup = rendered(recipe_.overload.operation->setup); !setup.empty()) {
    statements += formatted("{}{}\n", indent, setup);
  }
  return expand(kernel_template(recipe_.situation.flow.slot_template), {{"R", output_.name()},
                                                                        {"START", literal_text(output_, kFoldStart)},
                                                                        {"ITEMS", std::to_string(items_)},
                                                                        {"STATEMENTS", statements},
                                                                        {"EXPRESSION", expression()},
                                                                        {"OUTPUT", target}});
}

Wide Slot::folded_result() const {
  return evaluate(*recipe_.overload.operation, recipe_.overload.lane(item_, 0)).value;
}

void Slot::add_to(Launch& launch, size_t round, size_t first_item) {
  const OperandMask arguments = recipe_.from(Origin::argument);
  if (arguments != 0 && first_item == 0) {
    item_ = inputs_.constants(arguments, round, 1);
  }
  for (size_t operand = 0; operand < recipe_.overload.arity; ++operand) {
    if (const Type type = recipe_.overload.operands[operand]; contains(arguments, operand)) {
      launch.arguments.emplace_back(value_argument(type, item_[operand]));
    }
  }
  Expectation expectation{.member = member_,
                          .buffer = output_place_.buffer,
                          .offset = output_place_.offset,
                          .type = output_,
                          .expected = Bytes(items_ * output_.bytes()),
                          .expression = shown_expression(),
                          .provenance = [this, &launch](size_t id, int lane) { return provenance(launch, id, lane); },
                          .part = part_};
  if (table_) {
    deal_items(launch, first_item, expectation);
  } else {
    make_items(launch, first_item, expectation);
  }
  if (recipe_.situation.flow.trips != nullptr) {
    fold_trips(expectation);
  }
  expect(launch, std::move(expectation));
}

void Slot::deal_items(Launch& launch, size_t first_item, Expectation& expectation) const {
  std::vector<std::span<uint8_t>> arrays;
  for (const Place& place : std::span(input_places_).first(recipe_.overload.arity)) {
    arrays.push_back(std::span(launch.buffers[place.buffer].contents).subspan(place.offset));
  }
  arrays.emplace_back(expectation.expected);
  table_->deal(output_.width, first_item, items_, arrays);
}

void Slot::make_items(Launch& launch, size_t first_item, Expectation& expectation) {
  const bool has_ids = recipe_.situation.origin == Origin::work_item;
  std::vector<Item> turns = group_ ? group_->literals : std::vector<Item>();
  std::span<const Evaluation> results;
  for (size_t id = 0; id < items_; ++id) {
    for (int lane = 0; has_ids && lane < recipe_.overload.operands[0].width; ++lane) {
      item_[0][lane] = operand_value(launch, 0, id, lane);
    }
    if (id == 0 || has_ids || from_memory_ != 0) {
      results = next_item(turns, first_item + id).first(output_.width);
      store_operands(launch, id, first_item + id);
    }
    store_results(results, id, expectation);
  }
}

// Each slot of a group makes the same inputs, so that it keeps them when it is run without the others.
std::span<const Evaluation> Slot::next_item(std::span<Item> turns, size_t index) {
  if (turns.size() <= 1) {
    return inputs_.fill(item_, from_memory_, recipe_.amount, index);
  }
  Item& drawn = turns[index % turns.size()];
  inputs_.draw(drawn, from_memory_, recipe_.amount, index);
  for (size_t operand = 0; operand < recipe_.overload.arity; ++operand) {
    if (contains(from_memory_, operand)) {
      std::copy_n(drawn[operand].begin(), stored_[operand].width, item_[operand].begin());
    }
  }
  return inputs_.results_of(item_);
}

void Slot::store_operands(Launch& launch, size_t id, size_t index) const {
  for (size_t operand = 0; operand < recipe_.overload.arity; ++operand) {
    if (!contains(from_memory_, operand)) {
      continue;
    }
    // The kernel has to discard the bits above a known range, so they hold noise.
    const uint64_t noise = contains(narrowed_, operand) ? (index + 1) * kNoise << recipe_.situation.range->bits : 0;
    const Type stored = stored_[operand];
    std::array<uint64_t, kMaxWidth> lanes;
    for (int lane = 0; lane < stored.width; ++lane) {
      lanes[lane] = static_cast<uint64_t>(item_[operand][lane]) ^ noise;
    }
    const Place& place = input_places_[operand];
    store_lanes<uint64_t>(std::span(launch.buffers[place.buffer].contents).subspan(place.offset), stored.element,
                          id * stored.stored_lanes(), std::span(lanes).first(stored.width));
  }
}

void Slot::store_results(std::span<const Evaluation> results, size_t id, Expectation& expectation) const {
  const bool is_spoilt = recipe_.situation.spoils_vector && !std::ranges::all_of(results, &Evaluation::has_value);
  const size_t first = id * output_.stored_lanes();
  std::array<uint64_t, kMaxWidth> lanes;
  for (size_t lane = 0; lane < results.size(); ++lane) {
    const Wide value = results[lane].value;
    lanes[lane] = plan_.use != nullptr ? plan_.use->reference(value, recipe_.overload.lane(item_, lane)) : value;
    if (is_spoilt || !results[lane].has_value()) {
      expectation.allowances.push_back({first + lane, Allowance::Kind::any_value});
    }
  }
  store_lanes<uint64_t>(expectation.expected, output_.element, first, std::span(lanes).first(results.size()));
}

void Slot::fold_trips(Expectation& expectation) const {
  const Bytes results = expectation.expected;
  for (size_t id = 0; id < items_; ++id) {
    for (int lane = 0; lane < output_.width; ++lane) {
      uint64_t folded = kFoldStart;
      for (size_t trip = 0; trip < recipe_.situation.flow.trips(id); ++trip) {
        folded ^= load_lane(results, output_.element, (id + trip) % items_ * output_.stored_lanes() + lane);
      }
      store_lane(expectation.expected, output_.element, id * output_.stored_lanes() + lane, folded);
    }
  }
}

Wide Slot::operand_value(const Launch& launch, size_t operand, size_t id, int lane) const {
  if (contains(recipe_.from(Origin::work_item), operand)) {
    return (id & id_mask(recipe_.overload)) + lane;
  }
  if (!contains(from_memory_, operand)) {
    return item_[operand][lane];
  }
  const Type stored = stored_[operand];
  const Place& place = input_places_[operand];
  const uint64_t bits = load_lane(std::span(launch.buffers[place.buffer].contents).subspan(place.offset),
                                  stored.element, id * stored.stored_lanes() + lane);
  const std::optional<KnownRange>& range = recipe_.situation.range;
  return contains(narrowed_, operand) ? wrapped(bits, range->bits, range->with_sign) : bits;
}

Provenance Slot::provenance(const Launch& launch, size_t id, int lane) const {
  const Overload& overload = recipe_.overload;
  const Flow& flow = recipe_.situation.flow;
  const size_t trips = flow.trips != nullptr ? flow.trips(id) : 1;
  Provenance provenance{std::to_string(id)};
  if (flow.trips != nullptr) {
    provenance.work_item += formatted(" (the xor of {} and {})", kFoldStart, counted(trips, "result"));
  }
  for (size_t trip = 0; trip < trips; ++trip) {
    for (size_t operand = 0; operand < overload.arity; ++operand) {
      const Type type = overload.operands[operand];
      for (int shown = 0; shown < type.width; ++shown) {
        if (shown == lane || !type.is_vector() || overload.operation->mixes_lanes) {
          const Wide value = operand_value(launch, operand, (id + trip) % items_, shown);
          provenance.inputs.push_back({operand_name(operand) + (type.is_vector() ? formatted(".s{:x}", shown) : ""),
                                       type.element, static_cast<uint64_t>(value)});
        }
      }
    }
  }
  return provenance;
}

}  // namespace gauntlet
