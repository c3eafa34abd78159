#include "families/collective/encodings.h"

#include <cmath>

#include "base/floating.h"

namespace gauntlet::collective {
namespace {

Wide magnitude(Wide value) { return value < 0 ? -value : value; }

// A signed or floating type holds every integer up to this magnitude.
Wide exact_limit(Scalar scalar) {
  return is_floating(scalar) ? power_of_two(info(scalar).fraction_bits + 1) : highest(scalar);
}

// The integers themselves, times a power of two if the type is floating.
std::vector<uint64_t> bits_of_values(std::span<const Wide> values, Scalar scalar, int exponent = 0) {
  std::vector<uint64_t> bits(values.size());
  std::ranges::transform(values, bits.begin(), [&](Wide value) {
    return is_floating(scalar) ? floating_bits(std::ldexp(static_cast<double>(value), exponent), scalar)
                               : lane_bits(value, scalar);
  });
  return bits;
}

// Neighbouring integers give neighbouring normal numbers, and the ends of the range give the infinities.
uint64_t floating_in_order(Wide value, const Room& room) {
  const Wide sign = power_of_two(bits_of(room.scalar) - 1);
  const Wide smallest_normal = power_of_two(info(room.scalar).fraction_bits);
  const Wide infinity = sign - smallest_normal;
  Wide bits = value == 0 ? 0 : magnitude(value) + smallest_normal;
  if (magnitude(value) >= sign - 1) {
    bits = room.has_infinities ? infinity : infinity - 1;
  } else if (bits >= infinity) {
    bits -= 2 * smallest_normal;
  }
  return static_cast<uint64_t>(bits + (value < 0 ? sign : 0));
}

// The largest magnitude of a sum of any of the values.
Wide reach(std::span<const Wide> values) {
  std::array<Wide, 2> totals{};
  for (const Wide value : values) {
    totals[value < 0 ? 1 : 0] += magnitude(value);
  }
  return std::max(totals[0], totals[1]);
}

}  // namespace

std::vector<uint64_t> as_ordered(std::vector<Wide> values, const Room& room, Random& /*random*/) {
  if (!is_floating(room.scalar)) {
    return bits_of_values(values, room.scalar);
  }
  std::vector<uint64_t> bits(values.size());
  std::ranges::transform(values, bits.begin(), [&](Wide value) { return floating_in_order(value, room); });
  return bits;
}

std::vector<uint64_t> as_comparable(std::vector<Wide> values, const Room& room, Random& random) {
  std::vector<uint64_t> bits = as_ordered(std::move(values), room, random);
  if (is_floating(room.scalar)) {
    for (uint64_t& one : bits) {
      if (one == 0) {
        one = random.below(2) << (bits_of(room.scalar) - 1);
      } else if (floating_value(one, room.scalar) == -INFINITY) {
        one = floating_bits(NAN, room.scalar);
      }
    }
  }
  return bits;
}

// Scales the values down while that leaves them a few bits, and then drops some.
std::vector<uint64_t> as_summable(std::vector<Wide> values, const Room& room, Random& random) {
  if (!is_signed(room.scalar)) {
    return bits_of_values(values, room.scalar);
  }
  const Wide limit = exact_limit(room.scalar) / room.repeats;
  const Wide largest = magnitude(std::ranges::max(values, {}, magnitude));
  const Wide divisor = std::clamp<Wide>((reach(values) + limit) / (limit + 1), 1, std::max<Wide>(largest / 3, 1));
  for (Wide& value : values) {
    value /= divisor;
  }
  std::array<Wide, 2> left{limit, limit};
  const size_t start = random.below(values.size());
  for (size_t step = 0; step < values.size(); ++step) {
    Wide& value = values[(start + step) % values.size()];
    Wide& budget = left[value < 0 ? 1 : 0];
    value = std::clamp(value, -budget, budget);
    budget -= magnitude(value);
  }
  // These exponents keep a half normal and finite.
  return bits_of_values(values, room.scalar, static_cast<int>(random.below(13)) - 8);
}

std::vector<uint64_t> as_multipliable(std::vector<Wide> values, const Room& room, Random& random) {
  Wide left = room.repeats == 1 ? exact_limit(room.scalar) : 1;
  const size_t start = random.below(values.size());
  for (size_t step = 0; step < values.size(); ++step) {
    Wide& value = values[(start + step) % values.size()];
    if (!is_signed(room.scalar)) {
      value |= step == 0 ? 0 : 1;  // Even factors soon wrap a product to zero.
    } else if (value != 0 || step != 0) {
      const Wide factor = 1 + (magnitude(value) + left - 1) % left;
      value = value < 0 ? -factor : factor;
      left /= factor;
    }
  }
  return bits_of_values(values, room.scalar);
}

}  // namespace gauntlet::collective
