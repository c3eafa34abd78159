#include "model/launch.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "base/text.h"

namespace gauntlet {
namespace {

void poison(std::span<uint8_t> output, const Expectation& expectation) {
  std::ranges::transform(expectation.expected, output.begin(), [](uint8_t byte) { return ~byte; });
  const Scalar element = expectation.type.element;
  Accepted passing;  // In the allowance's lane.
  size_t lane = 0;
  for (const Allowance& allowance : expectation.allowances) {
    if (std::exchange(lane, allowance.lane) != allowance.lane) {
      passing = {};
    }
    passing |= allowance.values;
    const uint64_t expected = load_lane(expectation.expected, element, lane);
    const uint64_t ones = low_mask(bits_of(element));
    const std::array<uint64_t, 4> choices{expected ^ ones, 0, ones, expected ^ ones ^ 0x2a};
    const auto* wrong =
        std::ranges::find_if(choices, [&](uint64_t bits) { return bits != expected && !passing.holds(bits); });
    store_lane(output, element, lane, wrong != choices.end() ? *wrong : choices.front());
  }
  for (const Preset& preset : expectation.presets) {
    store_lane(output, element, preset.lane, preset.bits);
  }
}

}  // namespace

std::string Range::group_text() const {
  std::string text = std::to_string(local[0]);
  for (int axis = 1; axis < dimensions; ++axis) {
    text += formatted("x{}", local[axis]);
  }
  return local[0] == 0 ? "any size" : text;
}

std::vector<Allowance> Expectation::allowances_of(size_t lane) const {
  std::vector<Allowance> found = late_allowances ? late_allowances(lane) : std::vector<Allowance>();
  found.insert(found.end(), std::ranges::lower_bound(allowances, lane, {}, &Allowance::lane),
               std::ranges::upper_bound(allowances, lane, {}, &Allowance::lane));
  return found;
}

Gauge Expectation::gauge_of(size_t lane) const {
  return late_values ? late_values->gauge(lane) : gauges.empty() ? Gauge() : gauges[lane];
}

bool Expectation::has_data_in(size_t lane) const {
  return starts_with_data || std::ranges::count(presets, lane, &Preset::lane) != 0;
}

void expect(Launch& launch, Expectation expectation) {
  Buffer& buffer = launch.buffers.at(expectation.buffer);
  const size_t before = guard_before(buffer.fence);
  const size_t after = guard_after(buffer.fence);
  if (expectation.offset < before || expectation.expected.empty()) {
    throw std::logic_error("an output is empty, or has no room for the guard before it");
  }
  Bytes& contents = buffer.contents;
  const size_t end = expectation.offset + expectation.expected.size();
  contents.resize(std::max(contents.size(), end + after));
  for (const auto& [guard, size] : {std::pair{expectation.offset - before, before}, std::pair{end, after}}) {
    for (size_t byte = guard; byte < guard + size; ++byte) {
      contents[byte] = guard_byte(byte);
    }
  }
  if (!expectation.starts_with_data) {
    poison(std::span(contents).subspan(expectation.offset), expectation);
  }
  launch.expectations.push_back(std::move(expectation));
}

}  // namespace gauntlet
