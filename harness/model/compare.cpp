#include "model/compare.h"

#include <algorithm>
#include <cmath>

#include "base/floating.h"
#include "base/text.h"

namespace gauntlet {
namespace {

ShownValue shown(std::string name, Scalar scalar, uint64_t bits) {
  return {std::move(name), decimal_text(bits, scalar), hex_text(bits, scalar)};
}

bool allows(const Allowance& allowance, Scalar scalar, uint64_t expected, uint64_t actual) {
  switch (allowance.kind) {
    case Allowance::Kind::any_value:
      return true;
    case Allowance::Kind::any_nonzero:
      return actual != 0;
    case Allowance::Kind::any_nan:
      return std::isnan(floating_value(actual, scalar));
    case Allowance::Kind::other_bits:
      return wrapped(actual, scalar) == wrapped(allowance.other_bits, scalar);
    case Allowance::Kind::within_bound:
      return std::abs(floating_value(actual, scalar) - floating_value(expected, scalar)) <= allowance.bound;
  }
  return false;
}

bool is_allowed(const Expectation& expectation, size_t lane, uint64_t expected, uint64_t actual) {
  const std::vector<Allowance>& all = expectation.allowances;
  return std::any_of(std::ranges::lower_bound(all, lane, {}, &Allowance::lane),
                     std::ranges::upper_bound(all, lane, {}, &Allowance::lane), [&](const Allowance& allowance) {
                       return allows(allowance, expectation.type.element, expected, actual);
                     });
}

Mismatch describe(const Expectation& expectation, size_t element, int lane, uint64_t expected, uint64_t actual) {
  const Provenance provenance = expectation.provenance(element, lane);
  Mismatch mismatch{.expression = expectation.expression,
                    .work_item = provenance.work_item,
                    .lane = provenance.lane.value_or(lane),
                    .expected = shown("expected", expectation.type.element, expected),
                    .actual = shown("actual", expectation.type.element, actual)};
  for (const NamedBits& input : provenance.inputs) {
    mismatch.inputs.push_back(shown(input.name, input.scalar, input.bits));
  }
  return mismatch;
}

std::string diagnosis(const Expectation& expectation, size_t lane, uint64_t initial, uint64_t expected,
                      uint64_t actual) {
  if (initial == expected) {
    return "stray write: the lane had to keep its value";
  }
  if (actual != initial) {
    return "wrong result";
  }
  return formatted("wrong result: the lane still holds its {}, so the store may have been dropped",
                   std::ranges::count(expectation.presets, lane, &Preset::lane) != 0 ? "old value" : "poison");
}

void compare_lanes(const Expectation& expectation, std::span<const uint8_t> before, std::span<const uint8_t> after,
                   Result& result) {
  const Type type = expectation.type;
  const size_t elements = expectation.expected.size() / type.bytes();
  result.checked_lanes += elements * type.width;
  if (std::ranges::equal(expectation.expected, after)) {
    return;
  }
  for (size_t element = 0; element < elements; ++element) {
    for (int lane = 0; lane < type.width; ++lane) {
      const size_t index = element * type.stored_lanes() + lane;
      const uint64_t expected = load_lane(expectation.expected, type.element, index);
      const uint64_t actual = load_lane(after, type.element, index);
      if (actual == expected || is_allowed(expectation, index, expected, actual)) {
        continue;
      }
      if (!result.mismatch) {
        result.status = Status::fail;
        result.message = diagnosis(expectation, index, load_lane(before, type.element, index), expected, actual);
        result.mismatch = describe(expectation, element, lane, expected, actual);
      }
      ++result.mismatch->wrong_lanes;
    }
  }
}

void compare_guards(const Expectation& expectation, std::span<const uint8_t> before, std::span<const uint8_t> after,
                    Result& result) {
  const size_t start = expectation.offset;
  const size_t end = start + expectation.expected.size();
  for (size_t distance = 1; distance <= kGuardBytes && result.status == Status::pass; ++distance) {
    for (const size_t at : {end - 1 + distance, start - distance}) {
      if (at < after.size() && before[at] != after[at]) {
        result.status = Status::fail;
        result.message = formatted("stray write: the guard {} {} the output of {} went from 0x{:02x} to 0x{:02x}",
                                   counted(distance, "byte"), at < start ? "before" : "after", expectation.expression,
                                   before[at], after[at]);
      }
    }
  }
}

}  // namespace

void compare(const Expectation& expectation, std::span<const uint8_t> before, std::span<const uint8_t> after,
             Result& result) {
  const size_t size = expectation.expected.size();
  compare_lanes(expectation, before.subspan(expectation.offset, size), after.subspan(expectation.offset, size), result);
  compare_guards(expectation, before, after, result);
}

}  // namespace gauntlet
