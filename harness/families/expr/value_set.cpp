#include "families/expr/value_set.h"

#include <cmath>
#include <map>
#include <mutex>
#include <tuple>

#include "base/edges.h"
#include "families/expr/real_values.h"
#include "kit/numbers.h"

namespace gauntlet {
namespace {

std::vector<Wide> integer_literals(int bits) {
  const Wide top = power_of_two(bits - 1);
  const Wide half = power_of_two(bits / 2);
  std::vector<Wide> literals{top, -1, top - 1, 0, 1, 2, half, half - 1, half + 1, 7};
  for (const auto& [low, high] : kNarrowRanges) {
    if (high < top - 1) {
      literals.insert(literals.end(), {low, low - 1, high, high + 1});
    }
  }
  // Divisors whose reciprocals take the different shapes of code.
  literals.insert(literals.end(), {-2, 3, -7, 10, -3, 6, 14, 25, 60, 100, 641, 1000, 1000000007, top + 1});
  for (int exponent = 2; exponent < bits - 1; ++exponent) {
    const Wide power = power_of_two(exponent);
    literals.insert(literals.end(), {power, power - 1, power + 1, -power});
  }
  return literals;
}

// Scalars narrower than int shift as int, so 32 is a boundary for every size.
std::vector<Wide> shift_counts(int bits) {
  const Wide top = power_of_two(bits - 1);
  std::vector<Wide> counts{bits - 1, 0,   1,       bits,         -1,       bits / 2, bits + 1, 8,  31, 32,
                           33,       top, top - 1, 2 * bits - 1, 2 * bits, -bits,    24,       16, 256};
  for (int count = 2; count < bits; ++count) {
    counts.push_back(count * 37 % bits);  // Every count, with the early ones spread out.
  }
  return counts;
}

std::vector<Wide> bit_positions(int bits) {
  std::vector<Wide> positions{0, bits / 2, 1, bits, bits - 1, 8, bits / 2 + 1, 7};
  for (int position = 2; position < bits; ++position) {
    positions.push_back(position);
  }
  return distinct_wrapped(positions, 8, false);
}

Scalar floating_of(int bits) { return bits == 16 ? Scalar::f16 : bits == 32 ? Scalar::f32 : Scalar::f64; }

// Around the ends of each floating type's range, and twice that.
std::vector<Wide> powers() {
  std::vector<Wide> exponents{0, 1,  -1,  2,        -2, 3, INT32_MIN, INT32_MAX, -3, 4, INT32_MIN + 1,
                              7, 10, -10, 16777217, 100};
  for (const Scalar scalar : {Scalar::f32, Scalar::f64, Scalar::f16}) {
    const int most = highest_exponent(scalar);
    const int least = lowest_exponent(scalar) - info(scalar).fraction_bits;
    exponents.insert(exponents.end(),
                     {most + 1, least - 1, most - least, least - most - 1, most, least, 1 - most, -most, 2 * most});
  }
  return exponents;
}

ValueSet make_value_set(Values kind, int bits, bool with_sign, bool is_floating) {
  if (kind == Values::bit_position) {
    return {kind, false, bits, false, 0, bits, bit_positions(bits), bit_positions(bits)};
  }
  bits = kind == Values::bits24 ? 24 : bits;
  const Wide lowest = with_sign ? -power_of_two(bits - 1) : 0;
  ValueSet set{kind, is_floating, bits, with_sign, lowest, lowest + low_mask(bits)};
  if (is_floating) {
    set.edges = set.literals = real_edges(kind, floating_of(bits));
    return set;
  }
  if (kind == Values::power || kind == Values::rounded) {
    std::vector<Wide> places = kind == Values::power ? powers() : rounded_integers(bits, with_sign);
    std::ranges::copy(edge_values(bits, with_sign), std::back_inserter(places));
    set.edges = set.literals = distinct_wrapped(places, bits, with_sign);
    return set;
  }
  set.literals = distinct_wrapped(kind == Values::count ? shift_counts(bits) : integer_literals(bits), bits, with_sign);
  set.edges = kind == Values::count ? set.literals : edge_values(bits, with_sign);
  return set;
}

const ValueSet& cached_set(Values kind, int bits, bool with_sign, bool is_floating) {
  static std::mutex mutex;
  static std::map<std::tuple<Values, int, bool, bool>, ValueSet> sets;
  const std::scoped_lock lock(mutex);
  const auto [entry, is_new] = sets.try_emplace({kind, bits, with_sign, is_floating});
  if (is_new) {
    entry->second = make_value_set(kind, bits, with_sign, is_floating);
  }
  return entry->second;
}

}  // namespace

// A device need not support signalling NaNs, so the only NaN is that of the edges.
bool ValueSet::holds(Wide value) const {
  return lowest <= value && value <= highest && (!is_floating || !std::isnan(real_value(value, floating_of(bits))));
}

Wide ValueSet::draw(Random& random) const {
  if (is_floating) {
    return random_real(kind, floating_of(bits), random);
  }
  if (kind == Values::rounded) {
    return random_rounded_integer(bits, with_sign, random);
  }
  if (kind == Values::power && random.below(8) != 0) {
    return random.mixed_magnitude(random.below(2) == 0 ? 5 : 12, true);
  }
  if (kind == Values::bit_position || (kind == Values::count && random.below(2) == 0)) {
    return random.below(bits + 1);
  }
  return random.mixed_magnitude(kind == Values::exact ? 6 : bits, with_sign);
}

const ValueSet& value_set(Values kind, int bits, bool with_sign) { return cached_set(kind, bits, with_sign, false); }

const ValueSet& value_set(Values kind, Scalar scalar) {
  return cached_set(kind, bits_of(scalar), is_signed(scalar), is_floating(scalar));
}

}  // namespace gauntlet
