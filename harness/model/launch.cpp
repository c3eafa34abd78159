#include "model/launch.h"

#include <algorithm>
#include <stdexcept>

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

void expect(Launch& launch, Expectation expectation) {
  if (expectation.offset < kGuardBytes || expectation.expected.empty()) {
    throw std::logic_error("an output is empty, or has no room for the guard before it");
  }
  Buffer& buffer = launch.buffers.at(expectation.buffer);
  Bytes& contents = buffer.contents;
  const size_t end = expectation.offset + expectation.expected.size();
  contents.resize(std::max(contents.size(), end + (buffer.ends_at_page ? 0 : kGuardBytes)));
  for (const size_t guard : {expectation.offset - kGuardBytes, end}) {
    for (size_t byte = guard; byte < std::min(guard + kGuardBytes, contents.size()); ++byte) {
      contents[byte] = guard_byte(byte);
    }
  }
  poison(std::span(contents).subspan(expectation.offset), expectation);
  launch.expectations.push_back(std::move(expectation));
}

}  // namespace gauntlet
