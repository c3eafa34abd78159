#include "model/launch.h"

#include <algorithm>
#include <stdexcept>

#include "base/text.h"

namespace gauntlet {
namespace {

void poison(std::span<uint8_t> output, const Expectation& expectation) {
  std::ranges::transform(expectation.expected, output.begin(), [](uint8_t byte) { return ~byte; });
  const Scalar element = expectation.type.element;
  for (const Allowance& allowance : expectation.allowances) {
    const uint64_t inverted = load_lane(output, element, allowance.lane);
    if (allowance.kind == Allowance::Kind::any_nonzero || allowance.kind == Allowance::Kind::any_nan) {
      store_lane(output, element, allowance.lane, 0);
    } else if (allowance.kind == Allowance::Kind::within_bound) {
      store_lane(output, element, allowance.lane, ~uint64_t{0});  // A NaN.
    } else if (wrapped(inverted, element) == wrapped(allowance.other_bits, element)) {
      store_lane(output, element, allowance.lane, inverted ^ 0x2a);
    }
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

bool Expectation::has_data_in(size_t lane) const {
  return starts_with_data || std::ranges::count(presets, lane, &Preset::lane) != 0;
}

ValueArgument value_argument(Type type, std::span<const Wide> lanes) {
  Bytes value(type.bytes());
  store_lanes(value, type.element, 0, lanes.first(type.width));
  return {std::move(value), type};
}

void expect(Launch& launch, Expectation expectation) {
  Buffer& buffer = launch.buffers.at(expectation.buffer);
  const size_t before = buffer.fence == Fence::both_ends || buffer.fence == Fence::page_end ? kGuardBytes : 0;
  const size_t after = buffer.fence == Fence::both_ends || buffer.fence == Fence::after ? kGuardBytes : 0;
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
