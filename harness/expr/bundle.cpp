#include "expr/bundle.h"

#include <bit>

#include "base/template.h"
#include "base/text.h"

namespace gauntlet {

Bundle::Bundle(std::vector<Slot> slots)
    : slots_(std::move(slots)),
      output_{slots_.front().output().element, static_cast<int>(std::bit_ceil(slots_.size()))} {}

void Bundle::place(Layout& layout) {
  items_ = layout.items;
  place_ = shared_output(layout, output_);
  for (Slot& slot : slots_) {
    slot.join_bundle(layout);
  }
}

const Slot& Bundle::slot_in(size_t lane) const { return slots_[std::min(lane, slots_.size() - 1)]; }

// A compiler that wrongly takes a result for undefined is likely to put zero in its lane, so that must not pass.
bool Bundle::is_inverted(size_t lane) const { return slot_in(lane).folded_result() == 0; }

std::string Bundle::source() const {
  const std::string_view element = name_of(output_.element);
  const auto variable_of = [](const Slot& slot) { return formatted("part{}", slot.part()); };
  std::vector<std::string> names;
  std::string body;
  for (const Slot& slot : slots_) {
    body += slot.source(names.emplace_back(variable_of(slot)));
  }
  std::vector<std::string> lanes;
  lanes.reserve(output_.width);
  for (int lane = 0; lane < output_.width; ++lane) {
    lanes.push_back((is_inverted(lane) ? formatted("({})~", element) : "") + variable_of(slot_in(lane)));
  }
  return expand(kernel_template("expr/bundle.cl"), {{"E", std::string(element)},
                                                    {"NAMES", join(names, ", ")},
                                                    {"SLOTS", body},
                                                    {"OUTPUT", place_.element("id")},
                                                    {"R", output_.name()},
                                                    {"LANES", join(lanes, ", ")}});
}

void Bundle::add_to(Launch& launch) const {
  Lanes lanes{};
  for (int lane = 0; lane < output_.width; ++lane) {
    lanes[lane] = is_inverted(lane) ? -1 : slot_in(lane).folded_result();
  }
  Bytes expected(items_ * output_.bytes());
  for (size_t id = 0; id < items_; ++id) {
    store_lanes<Wide>(expected, output_.element, id * output_.width, std::span(lanes).first(output_.width));
  }
  const auto provenance = [this, &launch](size_t id, int lane) {
    const Slot& slot = slot_in(lane);
    Provenance found = slot.provenance(launch, id, 0);
    found.lane = 0;
    found.part = {slot.part(), slot.shown_expression(), is_inverted(lane)};
    return found;
  };
  expect(launch, {.member = slots_.front().member(),
                  .buffer = place_.buffer,
                  .offset = place_.offset,
                  .type = output_,
                  .expected = std::move(expected),
                  .expression = slots_.front().shown_expression() + " and others",
                  .provenance = provenance});
}

std::vector<Bundle> take_bundles(std::vector<Slot>& slots) {
  std::vector<Bundle> bundles;
  auto next = slots.begin();
  while (slots.end() - next > 1 && next->is_folded_scalar()) {
    const auto end = next + std::min<ptrdiff_t>(slots.end() - next, kMaxWidth);
    bundles.emplace_back(std::vector(next, end));
    next = end;
  }
  slots = std::vector(next, slots.end());
  return bundles;
}

}  // namespace gauntlet
