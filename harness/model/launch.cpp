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
}

}  // namespace

void expect(Launch& launch, Expectation expectation) {
  if (expectation.offset < kGuardBytes || expectation.expected.empty()) {
    throw std::logic_error("an output is empty, or has no room for the guard before it");
  }
  Bytes& contents = launch.buffers.at(expectation.buffer).contents;
  const size_t end = expectation.offset + expectation.expected.size();
  contents.resize(std::max(contents.size(), end + kGuardBytes));
  for (size_t byte = 0; byte < kGuardBytes; ++byte) {
    contents[expectation.offset - 1 - byte] = guard_byte(expectation.offset - 1 - byte);
    contents[end + byte] = guard_byte(end + byte);
  }
  poison(std::span(contents).subspan(expectation.offset), expectation);
  launch.expectations.push_back(std::move(expectation));
}

}  // namespace gauntlet
