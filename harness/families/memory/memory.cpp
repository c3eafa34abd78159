#include "families/memory/memory.h"

#include <cmath>
#include <stdexcept>

#include "base/text.h"

namespace gauntlet::memory {
namespace {

bool converts(Scalar from, Scalar to) { return from != to && is_floating(from) && is_floating(to); }

template <typename Named>
size_t index_of(const std::vector<Named>& list, std::string_view name) {
  const auto found = std::ranges::find(list, name, &Named::name);
  if (found == list.end()) {
    throw std::logic_error(formatted("a reference uses '{}', which its row does not have", name));
  }
  return found - list.begin();
}

}  // namespace

Memory::Memory(const Row& row, Arrays arrays, std::vector<Bytes> contents, const Capabilities& caps)
    : row_(row),
      arrays_(std::move(arrays)),
      of_float_(float_rules(caps, Scalar::f32)),
      rounding_(row.rounding.value_or(of_float_.rounding)),
      initial_(std::move(contents)),
      current_(initial_),
      is_read_(arrays_.size()) {
  for (size_t array = 0; array < arrays_.size(); ++array) {
    const bool is_output = arrays_[array].role == Role::output;
    traces_.emplace_back(is_output ? initial_[array].size() / bytes_of(arrays_[array].type.element) : 0);
  }
}

void Memory::copy(const Pointer& to, const Pointer& from, size_t lanes, size_t work_item) {
  const Scalar source = from.type.element;
  const Scalar target = to.type.element;
  const bool is_conversion = converts(source, target);
  const Scalar read_as = is_conversion ? source : target;
  const size_t written = is_conversion ? lanes : lanes * std::max<size_t>(bytes_of(source) / bytes_of(target), 1);
  const size_t start = from.first_lane * bytes_of(source);
  if (start + written * bytes_of(read_as) > current_[from.array].size() ||
      to.first_lane + written > traces_[to.array].size()) {
    throw std::logic_error("a reference goes outside its arrays");
  }
  is_read_[from.array] = true;
  const std::span<Trace> traces = std::span(traces_[to.array]).subspan(to.first_lane, written);
  for (size_t lane = 0; lane < written; ++lane) {
    const size_t from_lane = (start + lane * bytes_of(read_as)) / bytes_of(source);
    traces[lane] = {.state = Trace::State::written,
                    .vector_lane = static_cast<uint8_t>(lane * lanes / written),
                    .from_array = static_cast<uint8_t>(from.array),
                    .work_item = static_cast<uint32_t>(work_item),
                    .from_lane = static_cast<uint32_t>(from_lane),
                    .from_bits = load_lane(std::span(current_[from.array]).subspan(start), read_as, lane)};
  }
  for (size_t lane = 0; lane < written; ++lane) {  // Only now, since the two may overlap.
    const uint64_t bits = traces[lane].from_bits;
    store_lane(current_[to.array], target, to.first_lane + lane,
               is_conversion ? floating_bits(floating_value(bits, source), target, rounding_) : bits);
  }
}

void Memory::spoil(const Pointer& start, size_t lanes) {
  for (size_t lane = 0; lane < lanes; ++lane) {
    traces_[start.array].at(start.first_lane + lane).state = Trace::State::spoilt;
  }
}

void Memory::concede(const Pointer& start, size_t lanes, const char* warning) {
  for (size_t lane = 0; lane < lanes; ++lane) {
    traces_[start.array].at(start.first_lane + lane).warning = warning;
  }
}

void Memory::add_allowances(Expectation& expectation, size_t lane, const Trace& trace) const {
  const Scalar source = arrays_[trace.from_array].type.element;
  const Scalar target = expectation.type.element;
  if (trace.state == Trace::State::spoilt || trace.warning != nullptr) {
    expectation.allowances.push_back(
        {lane, Accepted::any(), trace.state == Trace::State::spoilt ? nullptr : trace.warning});
  }
  if (trace.state != Trace::State::written || !is_floating(target)) {
    return;
  }
  Accepted others;
  if (converts(source, target)) {
    others = other_half_conversions(trace.from_bits, source, target, of_float_);
  } else if (std::isnan(floating_value(trace.from_bits, target)) && !row_.keeps_nan_bits) {
    others = Accepted::nan(target);
  }
  if (others != Accepted()) {
    expectation.allowances.push_back({lane, std::move(others)});
  }
}

Expectation Memory::expectation(size_t array) const {
  Expectation expectation{.type = {arrays_[array].type.element}, .expected = current_[array]};
  for (size_t lane = 0; lane < traces_[array].size(); ++lane) {
    const Trace& trace = traces_[array][lane];
    add_allowances(expectation, lane, trace);
    if (is_read_[array] || trace.state != Trace::State::written) {
      expectation.presets.push_back({lane, load_lane(initial_[array], expectation.type.element, lane)});
    }
  }
  return expectation;
}

size_t Memory::writer(size_t array, size_t lane) const {
  const Trace& trace = traces_[array][lane];
  return trace.state == Trace::State::written ? trace.work_item : lane / arrays_[array].lanes();
}

Provenance Memory::provenance(size_t array, size_t lane) const {
  const Trace& trace = traces_[array][lane];
  const size_t work_item = writer(array, lane);
  const bool is_own = arrays_[array].scope == Scope::item;
  Provenance provenance{.work_item = std::to_string(work_item), .lane = trace.vector_lane};
  provenance.inputs.push_back(
      {formatted("place in {}", arrays_[array].name), Scalar::u32, is_own ? lane % arrays_[array].lanes() : lane});
  if (trace.state == Trace::State::written) {
    const Array& from = arrays_[trace.from_array];
    const Scalar target = arrays_[array].type.element;
    provenance.inputs.push_back({formatted("place in {}", from.name), Scalar::u32,
                                 from.scope == Scope::item ? trace.from_lane % from.lanes() : trace.from_lane});
    provenance.inputs.push_back(
        {"value", converts(from.type.element, target) ? from.type.element : target, trace.from_bits});
  }
  return provenance;
}

Pointer WorkItem::operator[](std::string_view array) const {
  const size_t index = index_of(memory_.arrays(), array);
  const Array& found = memory_.arrays()[index];
  const size_t owner = found.scope == Scope::item ? i : found.scope == Scope::group ? i - lid : 0;
  return {index, owner * found.lanes(), found.type};
}

size_t WorkItem::choice(std::string_view name) const {
  const std::vector<Choice>& choices = memory_.row().choices;
  return choices[index_of(choices, name)].value(*this);
}

void WorkItem::assign(const Pointer& to, const Pointer& from) {
  copy(to, from, to.type.width);
  spoil(to.lane(to.type.width), to.type.stored_lanes() - to.type.width);
}

}  // namespace gauntlet::memory
