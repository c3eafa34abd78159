#include "families/expr/constant_vector.h"

#include <bit>

#include "base/template.h"
#include "base/text.h"
#include "families/expr/slot_data.h"
#include "families/expr/slot_source.h"

namespace gauntlet {

namespace {

Wide folded_result(const Slot& slot) {
  return evaluate(*slot.spec.overload.operation, slot.spec.overload.lane(slot.literals(), 0)).value;
}

bool is_folded_integer(const Slot& slot) {
  return slot.spec.is_folded() && !slot.output().is_vector() && !slot.spec.overload.operation->is_real();
}

}  // namespace

ConstantVector::ConstantVector(std::span<const Slot> slots, Layout& layout)
    : output_{slots.front().output().element, static_cast<int>(std::bit_ceil(slots.size()))},
      place_(layout.place_output(output_)) {
  for (const Slot& slot : slots) {
    slots_.push_back({slot, layout.items()});
  }
}

const PlacedSlot& ConstantVector::slot_in(size_t lane) const { return slots_[std::min(lane, slots_.size() - 1)]; }

// A compiler that wrongly takes a result for undefined is likely to put zero in its lane, so that must not pass.
bool ConstantVector::is_inverted(size_t lane) const { return folded_result(slot_in(lane)) == 0; }

std::string ConstantVector::source() const {
  const std::string_view element = name_of(output_.element);
  const auto variable_of = [](const Slot& slot) { return formatted("part{}", slot.part); };
  std::vector<std::string> names;
  std::string body;
  for (const PlacedSlot& slot : slots_) {
    body += source_of(slot, names.emplace_back(variable_of(slot)));
  }
  std::vector<std::string> lanes;
  lanes.reserve(output_.width);
  for (int lane = 0; lane < output_.width; ++lane) {
    lanes.push_back((is_inverted(lane) ? formatted("({})~", element) : "") + variable_of(slot_in(lane)));
  }
  return expand(kernel_template("expr/constant_vector.cl"), {{"E", std::string(element)},
                                                             {"NAMES", join(names, ", ")},
                                                             {"SLOTS", body},
                                                             {"OUTPUT", place_.element("id")},
                                                             {"R", output_.name()},
                                                             {"LANES", join(lanes, ", ")}});
}

void ConstantVector::add_to(Launch& launch) const {
  const size_t items = slots_.front().items;
  Lanes lanes{};
  for (int lane = 0; lane < output_.width; ++lane) {
    lanes[lane] = is_inverted(lane) ? -1 : folded_result(slot_in(lane));
  }
  Bytes expected(items * output_.bytes());
  for (size_t id = 0; id < items; ++id) {
    store_lanes<Wide>(expected, output_.element, id * output_.width, std::span(lanes).first(output_.width));
  }
  const auto provenance = [this, &launch](size_t id, int lane) {
    const PlacedSlot& slot = slot_in(lane);
    Provenance found = provenance_of(slot, slot.literals(), launch, id, 0);
    found.lane = 0;
    found.part = {slot.part, shown_expression(slot), is_inverted(lane)};
    return found;
  };
  expect(launch, {.member = slots_.front().member,
                  .buffer = place_.buffer,
                  .offset = place_.offset,
                  .type = output_,
                  .expected = std::move(expected),
                  .expression = shown_expression(slots_.front()) + " and others",
                  .provenance = provenance});
}

std::vector<std::vector<Slot>> take_constant_slots(std::vector<Slot>& slots) {
  std::vector<std::vector<Slot>> taken;
  auto next = slots.begin();
  while (slots.end() - next > 1 && is_folded_integer(*next)) {
    const auto end = next + std::min<ptrdiff_t>(slots.end() - next, kMaxWidth);
    taken.emplace_back(next, end);
    next = end;
  }
  slots = std::vector(next, slots.end());
  return taken;
}

}  // namespace gauntlet
