#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "families/piglit/launches.h"
#include "kit/floats.h"

namespace gauntlet::piglit {

namespace {

bool is_nan(double value) { return std::isnan(value); }
bool is_zero(double value) { return value == 0; }
bool is_denormal_half(double value) { return is_denormal(value, Scalar::f16); }

bool has_lane(const Bytes& bytes, Scalar scalar, bool (*is_wanted)(double)) {
  for (size_t lane = 0; lane < bytes.size() / bytes_of(scalar); ++lane) {
    if (is_wanted(floating_value(load_lane(bytes, scalar, lane), scalar))) {
      return true;
    }
  }
  return false;
}

// A NaN would lose its bits as a number, and piglit's tester does not keep denormal halves.
Type exact_type(Type type, const Bytes& bytes) {
  const bool needs_bits =
      type.element == Scalar::f16 || (is_floating(type.element) && has_lane(bytes, type.element, is_nan));
  return needs_bits ? bits_type(type) : type;
}

Data data_of(size_t index, Type type, const Bytes& bytes) {
  Data data{.index = index, .type = type, .count = bytes.size() / type.bytes()};
  for (size_t lane = 0; lane < data.count * type.stored_lanes(); ++lane) {
    if (static_cast<int>(lane % type.stored_lanes()) < type.width) {
      const uint64_t bits = load_lane(bytes, type.element, lane);
      const bool is_no_number = is_floating(type.element) && is_nan(floating_value(bits, type.element));
      data.values.push_back(is_no_number ? floating_bits(NAN, type.element) : bits);
    }
  }
  if (data.count > 1 && std::equal(data.values.begin() + type.width, data.values.end(), data.values.begin())) {
    data.fill = Data::Fill::repeated;
    data.values.resize(type.width);
  }
  return data;
}

// What a buffer's expectations come to.
struct Outcome {
  Type type;
  Bytes expected;
  bool needs_numbers = false;  // Lanes are to be compared as numbers, and not as bits.
  bool keeps_data = false;
  uint64_t ulps = 0;
};

// A tolerance is of a whole buffer, and the same on both sides, so it takes in more than a lane accepts. That never
// fails a right result, but too large a one would check nothing.
uint64_t ulps_to_cover(const Accepted& values, double expected, Scalar scalar) {
  constexpr double kMostUlps = 16;
  double ulps = 0;
  for (const Accepted::Bits range : values.ranges()) {
    for (const double end : {floating_value(range.low, scalar), floating_value(range.high, scalar)}) {
      if (end == expected || (is_nan(end) && is_nan(expected))) {
        continue;
      }
      const double distance =
          std::isfinite(expected) ? std::abs(end - expected) / unit_in_last_place(expected, scalar) : INFINITY;
      if (is_nan(distance) || distance > kMostUlps) {
        throw Inexpressible("a lane with several right values");
      }
      ulps = std::max(ulps, distance);
    }
  }
  return static_cast<uint64_t>(std::ceil(ulps));
}

void apply_allowance(const Expectation& expectation, const Allowance& allowance, Outcome& outcome) {
  const Scalar element = expectation.type.element;
  const bool is_open = allowance.values == Accepted::any();
  if (is_open && allowance.lane % 4 == 3 && !expectation.type.is_vector()) {
    outcome.type.width = 3;  // The fourth lane of a 3-vector is not checked.
  } else if (is_open || !is_floating(element)) {
    throw Inexpressible("a lane with several right values");
  } else {
    const double expected = floating_value(load_lane(expectation.expected, element, allowance.lane), element);
    outcome.ulps = std::max(outcome.ulps, ulps_to_cover(allowance.values, expected, element));
    outcome.needs_numbers = true;
  }
}

Outcome outcome_of(const Launch& launch, size_t buffer) {
  Outcome outcome{launch.buffers[buffer].type, launch.buffers[buffer].contents};
  for (const Expectation& expectation : launch.expectations) {
    if (expectation.buffer != buffer) {
      continue;
    }
    std::ranges::copy(expectation.expected, outcome.expected.begin() + expectation.offset);
    outcome.keeps_data |= expectation.starts_with_data || !expectation.presets.empty();
    const bool has_open_lanes = expectation.type.width == 3 || !expectation.allowances.empty();
    if (has_open_lanes && expectation.type != launch.buffers[buffer].type) {
      throw Inexpressible("outputs of several types in one buffer");
    }
    for (const Allowance& allowance : expectation.allowances) {
      apply_allowance(expectation, allowance, outcome);
    }
  }
  if (outcome.expected.size() % outcome.type.bytes() != 0) {
    throw Inexpressible("a lane with several right values");
  }
  return outcome;
}

// A single value that no lane should end with is as good a poison, and shorter.
void shorten_poison(Data& input, const Data& output) {
  const std::set<uint64_t> expected(output.values.begin(), output.values.end());
  for (uint64_t poison = 90; poison < 128 && !is_floating(output.type.element); ++poison) {
    if (!expected.contains(poison) && input.count > 1) {
      input = {.index = output.index,
               .type = output.type,
               .count = output.count,
               .fill = Data::Fill::repeated,
               .values = {poison}};
      return;
    }
  }
}

void add_buffer(const Launch& launch, size_t index, size_t number, Test& test) {
  const Buffer& buffer = launch.buffers[number];
  if (buffer.fence == Fence::page_end) {
    throw Inexpressible("a buffer that ends at an inaccessible page");
  }
  Data& input = test.inputs.emplace_back(data_of(index, exact_type(buffer.type, buffer.contents), buffer.contents));
  if (std::ranges::count(launch.expectations, number, &Expectation::buffer) != 0) {
    const Outcome outcome = outcome_of(launch, number);
    if (outcome.needs_numbers && outcome.type.element == Scalar::f16 &&
        has_lane(outcome.expected, Scalar::f16, is_denormal_half)) {
      throw Inexpressible("denormal halves beside a NaN or either zero");
    }
    // As numbers, the two zeros are equal.
    const bool has_zero =
        is_floating(outcome.type.element) && has_lane(outcome.expected, outcome.type.element, is_zero);
    const Type exact = has_zero ? bits_type(outcome.type) : exact_type(outcome.type, outcome.expected);
    const Type type = outcome.needs_numbers ? outcome.type : exact;
    test.outputs.push_back(data_of(index, type, outcome.expected));
    test.outputs.back().tolerance = {.whole = outcome.ulps, .in_ulps = outcome.ulps != 0};
    if (buffer.fence == Fence::none && !outcome.keeps_data) {
      shorten_poison(input, test.outputs.back());
    }
  }
}

// A struct is passed as a number or a vector of its size.
Type type_to_pass(const ValueArgument& argument) {
  const size_t bytes = argument.value.size();
  if (bytes == argument.type.bytes()) {
    return exact_type(argument.type, argument.value);
  }
  if (!std::has_single_bit(bytes) || bytes > kMaxWidth * sizeof(uint64_t)) {
    throw Inexpressible("an argument of a struct's size");
  }
  const size_t lane_bytes = std::max<size_t>(1, bytes / kMaxWidth);
  return {integer_of(static_cast<int>(8 * lane_bytes), false), static_cast<int>(bytes / lane_bytes)};
}

}  // namespace

Test test_of(const Launch& launch) {
  if (launch.repeats > 1 ||
      std::ranges::any_of(launch.expectations, [](const Expectation& one) { return one.judge.has_value(); })) {
    throw Inexpressible("results that depend on the order of work-items");
  }
  Test test{.range = launch.range, .must_fail = std::ranges::any_of(launch.expectations, &Expectation::must_differ)};
  std::set<size_t> passed;
  for (size_t index = 0; index < launch.arguments.size(); ++index) {
    const Argument& argument = launch.arguments[index];
    if (const auto* value = std::get_if<ValueArgument>(&argument)) {
      test.inputs.emplace_back(data_of(index, type_to_pass(*value), value->value)).kind = Data::Kind::value;
    } else if (const auto* buffer = std::get_if<BufferArgument>(&argument); buffer == nullptr) {
      throw Inexpressible("the size of a local argument");
    } else if (buffer->sub_buffer || !passed.insert(buffer->buffer).second) {
      throw Inexpressible("arguments that share a buffer");
    } else {
      add_buffer(launch, index, buffer->buffer, test);
    }
  }
  return test;
}

}  // namespace gauntlet::piglit
