#include "families/expr/slot.h"

#include "base/text.h"
#include "families/expr/source.h"

namespace gauntlet {

// With the constant last, the arrays of a type share one address. The other way round, LLVM hoists an address for each
// out of its loop over work-items, and takes a fifth longer.
std::string Place::element(std::string_view index) const {
  return first ? formatted("({} + {})[{}]", pointer, index, *first) : formatted("{}[{}]", pointer, index);
}

PlacedSlot Layout::place(const Slot& slot, std::string_view suffix) {
  PlacedSlot placed{slot, items_, is_plain_, Loads::own, place_output(slot.output(), suffix)};
  if (const auto shared = inputs_of_groups_.find(slot.group.get()); shared != inputs_of_groups_.end()) {
    placed.loads = Loads::from_group;
    placed.input_places = shared->second;
    return placed;
  }
  for (size_t operand = 0; operand < slot.spec.overload.arity; ++operand) {
    if (contains(slot.spec.from_memory(), operand)) {
      placed.input_places[operand] =
          place_input(slot.spec.stored_type(operand), formatted("in_{}{}", operand_name(operand), suffix));
    }
  }
  if (!is_plain_ && slot.group && slot.group->literals.size() > 1) {
    placed.loads = Loads::for_group;
    inputs_of_groups_[slot.group.get()] = placed.input_places;
  }
  return placed;
}

Place Layout::place_output(Type type, std::string_view suffix) {
  if (is_plain_) {
    return own_buffer(type, output_parameter(type.name(), formatted("out{}", suffix)));
  }
  const size_t offset = outputs_.reserve(items_ * type.bytes());
  return {0, offset, formatted("(global {}*)out", type.name()), offset / type.bytes()};
}

Place Layout::place_input(Type type, const std::string& name) {
  const size_t offset = input_bytes_;
  input_bytes_ += round_up(items_ * type.bytes(), kGuardBytes);
  return is_plain_ ? own_buffer(type, input_parameter(type.name(), name, input_space_))
                   : Place{1, offset, formatted("({} const {}*)in", input_space_, type.name()), offset / type.bytes()};
}

Place Layout::own_buffer(Type type, Parameter parameter) {
  own_buffers_.emplace_back(type, std::move(parameter));
  return {own_buffers_.size() - 1, 0, own_buffers_.back().second.name};
}

// No pointer is `restrict`: alias analysis then takes much of the time that LLVM spends on a large kernel.
std::vector<Parameter> Layout::parameters() const {
  if (!is_plain_) {
    return {output_parameter("uchar", "out"), input_parameter("uchar", "in", input_space_)};
  }
  std::vector<Parameter> parameters(own_buffers_.size());
  std::ranges::transform(own_buffers_, parameters.begin(), &std::pair<Type, Parameter>::second);
  return parameters;
}

Launch Layout::empty_launch(const Range& range) const {
  Launch launch{.range = range};
  for (const auto& [type, parameter] : own_buffers_) {
    add_buffer(launch, {Bytes(items_ * type.bytes()), type, Fence::none});
  }
  if (!is_plain_) {
    add_buffer(launch, {Bytes(outputs_.size())});
    add_buffer(launch, {Bytes(std::max(input_bytes_, kGuardBytes))});
  }
  return launch;
}

}  // namespace gauntlet
