#include "model/compare.h"

#include <algorithm>
#include <cmath>

#include "base/floating.h"
#include "base/text.h"

namespace gauntlet {
namespace {

constexpr uint64_t kChecksumFactor = 0x9e3779b97f4a7c15;

ShownValue shown(std::string name, Scalar scalar, uint64_t bits) {
  return {std::move(name), decimal_text(bits, scalar), hex_text(bits, scalar)};
}

struct Excuse {
  const char* warning = nullptr;
};

// For a lane that is not as expected. Nothing if it is wrong. An allowance without a warning wins over one with.
std::optional<Excuse> excuse_for(const Expectation& expectation, size_t lane, uint64_t actual) {
  std::optional<Excuse> excuse;
  for (const Allowance& allowance : expectation.allowances_of(lane)) {
    if (allowance.values.holds(actual) && (!excuse || allowance.warning == nullptr)) {
      excuse = {allowance.warning};
    }
  }
  return excuse;
}

bool is_allowed(const Expectation& expectation, size_t lane, uint64_t actual) {
  const std::optional<Excuse> excuse = excuse_for(expectation, lane, actual);
  return excuse && excuse->warning == nullptr;
}

// Empty if only the expected value passes.
std::string accepted_text(const Expectation& expectation, size_t lane, uint64_t expected) {
  const Scalar element = expectation.type.element;
  Accepted passing = Accepted::only(expected, element);
  for (const Allowance& allowance : expectation.allowances_of(lane)) {
    passing |= allowance.warning == nullptr ? allowance.values : Accepted();
  }
  return passing == Accepted::only(expected, element) ? "" : passing.text(element);
}

Mismatch describe(const Expectation& expectation, size_t element, int lane, uint64_t expected, uint64_t actual) {
  const size_t index = element * expectation.type.stored_lanes() + lane;
  const Provenance provenance = expectation.provenance(element, lane);
  const auto part = provenance.part.value_or(Provenance::Part{expectation.part, expectation.expression, false});
  const uint64_t inversion = part.is_inverted ? low_mask(bits_of(expectation.type.element)) : 0;
  Mismatch mismatch{.expression = part.expression,
                    .work_item = provenance.work_item,
                    .lane = provenance.lane.value_or(lane),
                    .expected = shown("expected", expectation.type.element, expected ^ inversion),
                    .actual = shown("actual", expectation.type.element, actual ^ inversion),
                    .part = part.number,
                    .accepted = accepted_text(expectation, index, expected),
                    .error = expectation.gauge_of(index).error(expected, actual, expectation.type.element)};
  for (const NamedBits& input : provenance.inputs) {
    mismatch.inputs.push_back(shown(input.name, input.scalar, input.bits));
  }
  return mismatch;
}

std::string diagnosis(const Expectation& expectation, size_t lane, uint64_t initial, uint64_t expected) {
  const bool is_updated = !expectation.is_updated.empty() && expectation.is_updated[lane];
  return expectation.has_data_in(lane) && initial == expected && !is_updated
             ? formatted("{}: the lane had to keep its value", kStrayWrite)
             : "wrong result";
}

void set_failed(Result& result, std::string message) {
  if (result.status == Status::warn) {
    result.mismatch.reset();
  }
  result.status = Status::fail;
  result.message = std::move(message);
}

// The padding of 3-vectors is masked out. It may say no for a short output whose lanes are all right.
bool is_identical(Type type, std::span<const uint8_t> expected, std::span<const uint8_t> actual) {
  if (type.width != 3 || expected.size() % 32 != 0) {
    return std::memcmp(expected.data(), actual.data(), expected.size()) == 0;
  }
  std::array<uint8_t, 32> mask{};
  for (size_t byte = 0; byte < mask.size(); ++byte) {
    mask[byte] = byte % type.bytes() < 3 * bytes_of(type.element) ? 0xff : 0;
  }
  std::array<uint8_t, 32> differences{};
  for (size_t start = 0; start < expected.size(); start += mask.size()) {
    for (size_t byte = 0; byte < mask.size(); ++byte) {
      differences[byte] |= (expected[start + byte] ^ actual[start + byte]) & mask[byte];
    }
  }
  return differences == std::array<uint8_t, 32>{};
}

// Whether every lane between two bytes is as expected, or is allowed not to be.
bool is_right(const Expectation& expectation, std::span<const uint8_t> after, size_t first_byte, size_t end_byte) {
  constexpr size_t kFewBytes = 128;  // The widest type.
  const Type type = expectation.type;
  const auto is_as_expected = [&](size_t start, size_t end) {
    return is_identical(type, std::span(expectation.expected).subspan(start, end - start),
                        after.subspan(start, end - start));
  };
  if (is_as_expected(first_byte, end_byte)) {
    return true;
  }
  for (size_t start = first_byte; start < end_byte; start += kFewBytes) {
    const size_t end = std::min(start + kFewBytes, end_byte);
    if (is_as_expected(start, end)) {
      continue;
    }
    for (size_t lane = start / bytes_of(type.element); lane < end / bytes_of(type.element); ++lane) {
      const uint64_t actual = load_lane(after, type.element, lane);
      const bool is_padding = type.width == 3 && lane % 4 == 3;
      if (actual != load_lane(expectation.expected, type.element, lane) && !is_padding &&
          !is_allowed(expectation, lane, actual)) {
        return false;
      }
    }
  }
  return true;
}

// One output against one result.
struct Comparison {
  const Expectation& expectation;
  std::span<const uint8_t> before;
  std::span<const uint8_t> after;
  Result& result;
  std::optional<size_t> unchanged_lane;
};

void compare_lane(Comparison& comparison, size_t element, int lane) {
  auto& [expectation, before, after, result, unchanged_lane] = comparison;
  const Type type = expectation.type;
  const size_t index = element * type.stored_lanes() + lane;
  const uint64_t expected = load_lane(expectation.expected, type.element, index);
  const uint64_t actual = load_lane(after, type.element, index);
  const std::optional<Excuse> excuse = actual == expected ? Excuse{} : excuse_for(expectation, index, actual);
  if (excuse && (excuse->warning == nullptr || is_failure(result.status))) {
    return;
  }
  if (excuse) {
    result.status = Status::warn;
    result.message = excuse->warning;
  } else if (!result.mismatch || result.status == Status::warn) {
    const uint64_t initial = load_lane(before, type.element, index);
    set_failed(result, diagnosis(expectation, index, initial, expected));
    unchanged_lane = actual == initial ? std::optional(index) : std::nullopt;
  }
  if (!result.mismatch) {
    result.mismatch = describe(expectation, element, lane, expected, actual);
  }
  ++result.mismatch->wrong_lanes;
  // The payload of a NaN is no part of a result.
  const bool is_nan = is_floating(type.element) && std::isnan(floating_value(actual, type.element));
  const uint64_t mixed =
      ((result.mismatch->checksum + index) * kChecksumFactor + (is_nan ? 1 : actual)) * kChecksumFactor;
  result.mismatch->checksum = static_cast<uint32_t>(mixed >> 32) | 1;
}

// Pieces that are right are passed over, on all threads.
void compare_output(Comparison& comparison, ThreadPool& threads) {
  constexpr size_t kPieceBytes = 128 << 10;
  const Expectation& expectation = comparison.expectation;
  const std::span<const uint8_t> after = comparison.after;
  const std::span<const uint8_t> expected = expectation.expected;
  const auto end_of = [&](size_t piece) { return std::min(expected.size(), (piece + 1) * kPieceBytes); };
  std::vector<char> differs(round_up(expected.size(), kPieceBytes) / kPieceBytes);
  std::vector<std::optional<UlpError>> errors(differs.size());
  threads.run(differs.size(), [&](size_t piece, size_t /*thread*/) {
    const size_t start = piece * kPieceBytes;
    if (const std::optional<LateValues>& late = expectation.late_values) {
      if (late->are_right(start, after.subspan(start, end_of(piece) - start), errors[piece])) {
        return;
      }
      late->store(start, end_of(piece));
    }
    differs[piece] = is_right(expectation, after, start, end_of(piece)) ? 0 : 1;
  });
  for (size_t piece = 0; piece < differs.size(); ++piece) {
    const Type type = expectation.type;
    keep_worse(comparison.result.worst_error, errors[piece]);
    for (size_t byte = piece * kPieceBytes; differs[piece] != 0 && byte < end_of(piece); byte += type.bytes()) {
      for (int lane = 0; lane < type.width; ++lane) {
        compare_lane(comparison, byte / type.bytes(), lane);
      }
    }
  }
}

void measure_errors(const Comparison& comparison) {
  const Expectation& expectation = comparison.expectation;
  const Scalar element = expectation.type.element;
  for (size_t lane = 0; lane < expectation.gauges.size(); ++lane) {
    keep_worse(comparison.result.worst_error,
               expectation.gauges[lane].error(load_lane(expectation.expected, element, lane),
                                              load_lane(comparison.after, element, lane), element));
  }
}

void apply_ruling(Ruling ruling, Result& result) {
  for (Sighting& sighting : ruling.sightings) {
    const auto known = std::ranges::find(result.sightings, sighting.outcome, &Sighting::outcome);
    if (known == result.sightings.end()) {
      result.sightings.push_back(std::move(sighting));
    } else {
      known->count += sighting.count;
    }
  }
  if (!ruling.objection.empty() && !is_failure(result.status)) {
    set_failed(result, std::move(ruling.objection));
  }
}

void compare_guards(const Expectation& expectation, std::span<const uint8_t> before, std::span<const uint8_t> after,
                    Result& result) {
  const size_t start = expectation.offset;
  const size_t end = start + expectation.expected.size();
  for (size_t distance = 1; distance <= kGuardBytes && !is_failure(result.status); ++distance) {
    for (const size_t at : {end - 1 + distance, start - distance}) {
      if (at < after.size() && before[at] != after[at]) {
        set_failed(result, formatted("{}: the guard {} {} the output of {} went from 0x{:02x} to 0x{:02x}", kStrayWrite,
                                     counted(distance, "byte"), at < start ? "before" : "after", expectation.expression,
                                     before[at], after[at]));
      }
    }
  }
}

}  // namespace

bool is_lane_right(const Expectation& expectation, std::span<const uint8_t> output, size_t lane) {
  const uint64_t actual = load_lane(output, expectation.type.element, lane);
  return actual == load_lane(expectation.expected, expectation.type.element, lane) ||
         excuse_for(expectation, lane, actual);
}

std::optional<size_t> compare(const Expectation& expectation, std::span<const uint8_t> before,
                              std::span<const uint8_t> after, Result& result, ThreadPool& threads) {
  const size_t size = expectation.expected.size();
  const bool had_failed = is_failure(result.status);
  Result opposite;
  result.checked_lanes += size / expectation.type.bytes() * expectation.type.width;
  Comparison comparison{expectation, before.subspan(expectation.offset, size), after.subspan(expectation.offset, size),
                        expectation.must_differ ? opposite : result};
  if (expectation.judge) {
    apply_ruling(expectation.judge->rule(comparison.after), result);
  } else {
    compare_output(comparison, threads);
  }
  measure_errors(comparison);
  if (expectation.must_differ && !opposite.mismatch && !is_failure(result.status)) {
    set_failed(result, formatted("wrong result: {} holds the values that it must not hold", expectation.expression));
  }
  if (expectation.warning != nullptr && !had_failed && is_failure(result.status) &&
      !result.message.starts_with(kStrayWrite)) {
    result.status = Status::warn;
    result.message += formatted("; {}", expectation.warning);
  }
  compare_guards(expectation, before, after, result);
  return expectation.must_differ ? std::nullopt : comparison.unchanged_lane;
}

}  // namespace gauntlet
