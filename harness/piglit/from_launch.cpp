#include <algorithm>
#include <cmath>
#include <set>

#include "base/floating.h"
#include "piglit/launches.h"

namespace gauntlet::piglit {

namespace {

bool is_nan(double value) { return std::isnan(value); }
bool is_denormal_half(double value) { return value != 0 && std::abs(value) < 0x1p-14; }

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
  return needs_bits ? type.with(integer_of(bits_of(type.element), false)) : type;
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
};

void apply_allowance(const Expectation& expectation, const Allowance& allowance, Outcome& outcome) {
  using enum Allowance::Kind;
  const Scalar element = expectation.type.element;
  const auto is_zero = [&](uint64_t bits) { return is_floating(element) && floating_value(bits, element) == 0; };
  const bool is_other_zero = allowance.kind == other_bits && is_zero(allowance.other_bits) &&
                             is_zero(load_lane(expectation.expected, element, allowance.lane));
  if (allowance.kind == any_nan || is_other_zero) {
    outcome.needs_numbers = true;
  } else if (allowance.kind == any_value && allowance.lane % 4 == 3 && !expectation.type.is_vector()) {
    outcome.type.width = 3;  // The fourth lane of a 3-vector is not checked.
  } else {
    throw Inexpressible("a lane with several right values");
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
    const Type type = outcome.needs_numbers ? outcome.type : exact_type(outcome.type, outcome.expected);
    test.outputs.push_back(data_of(index, type, outcome.expected));
    if (buffer.fence == Fence::none && !outcome.keeps_data) {
      shorten_poison(input, test.outputs.back());
    }
  }
}

}  // namespace

Test test_of(const Launch& launch) {
  Test test{.range = launch.range, .must_fail = std::ranges::any_of(launch.expectations, &Expectation::must_differ)};
  std::set<size_t> passed;
  for (size_t index = 0; index < launch.arguments.size(); ++index) {
    const Argument& argument = launch.arguments[index];
    if (const auto* value = std::get_if<ValueArgument>(&argument)) {
      test.inputs.emplace_back(data_of(index, exact_type(value->type, value->value), value->value)).kind =
          Data::Kind::value;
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
