#include "families/collective/inputs.h"

#include <bit>

#include "base/edges.h"
#include "families/collective/encodings.h"

namespace gauntlet::collective {
namespace {

// In a larger call group, the positions are its ends and both sides of each power of two.
constexpr size_t kMostPositions = 160;

size_t position_count(size_t size) { return size <= kMostPositions ? size : 2 * std::bit_width(size - 1) + 1; }

size_t position_at(size_t index, size_t size) {
  if (size <= kMostPositions) {
    return index;
  }
  return std::min((size_t{1} << index / 2) - 1 + index % 2, size - 1);
}

int width(const Spot& at) { return bits_of(at.integer); }
Wide half_width_power(const Spot& at) { return power_of_two(width(at) / 2); }
Wide middle(const Spot& at) { return lowest(at.integer) + power_of_two(width(at) - 1); }
Wide centred(const Spot& at) { return static_cast<Wide>(at.rank) - static_cast<Wide>(at.size / 2); }
Wide climb(const Spot& at) { return low_mask(width(at)) * (at.rank + 1) / (at.size + 1); }
Wide noise(const Spot& at, int bits) { return wrapped(at.random.bits(), bits, false); }

Wide any_bits(const Spot& at) { return at.random.bits(); }
Wide any_magnitude(const Spot& at) { return at.random.mixed_magnitude(width(at), is_signed(at.integer)); }

Wide any_edge(const Spot& at) {
  const std::vector<Wide>& edges = edge_values(width(at), is_signed(at.integer));
  return edges[at.random.below(edges.size())];
}

// Everyone holds one value from the middle half of the range, but for an item that is a power of two away.
Wide outlier(const Spot& at, int direction) {
  const Wide usual = middle(at) + wrapped(at.common, width(at) - 1, true);
  return usual + (at.rank == at.position ? direction * power_of_two(at.random.below(width(at) - 1)) : 0);
}

constexpr auto kNumbers = std::to_array<Pattern>({
    {"random bits", any_bits},
    {"rising", [](const Spot& at) { return lowest(at.integer) + climb(at); }},
    {"falling", [](const Spot& at) { return highest(at.integer) - climb(at); }},
    {"mixed magnitudes", any_magnitude},
    {"rising across the sign bit", [](const Spot& at) { return middle(at) + centred(at); }},
    {"falling across the sign bit", [](const Spot& at) { return middle(at) - centred(at); }},
    {"rising across the half width", [](const Spot& at) { return half_width_power(at) + centred(at); }},
    {"falling across the half width", [](const Spot& at) { return half_width_power(at) - centred(at); }},
    {"equal high halves", [](const Spot& at) { return at.common ^ noise(at, width(at) / 2); }},
    {"equal low halves", [](const Spot& at) { return at.common ^ noise(at, width(at) / 2) * half_width_power(at); }},
    {"top bit set", [](const Spot& at) { return power_of_two(width(at) - 1) + noise(at, width(at) - 1); }},
    {"top bit clear", [](const Spot& at) { return noise(at, width(at) - 1); }},
    {"one bit set", [](const Spot& at) { return power_of_two(at.random.below(width(at))); }},
    {"one bit clear", [](const Spot& at) { return ~power_of_two(at.random.below(width(at))); }},
    {"edge values", any_edge},
    {"all highest", [](const Spot& at) { return highest(at.integer); }},
    {"all lowest", [](const Spot& at) { return lowest(at.integer); }},
    {"all zero", [](const Spot&) { return Wide{0}; }},
    {"all one", [](const Spot&) { return Wide{1}; }},
});
constexpr auto kFewNumbers = std::span(kNumbers).first(4);

constexpr auto kOutliers = std::to_array<Pattern>({
    {"one higher", [](const Spot& at) { return outlier(at, 1); }},
    {"one lower", [](const Spot& at) { return outlier(at, -1); }},
});

// Values that a narrowed, signed or bitwise test takes for false.
Wide any_truth(const Spot& at) {
  constexpr std::array<Wide, 8> kValues{1, -1, 2, 0x100, 0x10000, INT32_MIN, 0x40000000, -2};
  return kValues[at.random.below(kValues.size())];
}

constexpr auto kPredicates = std::to_array<Pattern>({
    {"all false", [](const Spot&) { return Wide{0}; }},
    {"all 1", [](const Spot&) { return Wide{1}; }},
    {"all true", any_truth},
    {"true with no bit in common", [](const Spot& at) { return power_of_two(at.rank % 32); }},
    {"true with a sum of zero", [](const Spot& at) { return Wide{at.rank % 2 == 0 ? 1 : -1}; }},
    {"all INT_MIN", [](const Spot&) { return Wide{INT32_MIN}; }},
    {"true or false", [](const Spot& at) { return any_truth(at) * noise(at, 1); }},
    {"alternating", [](const Spot& at) { return any_truth(at) * (at.rank % 2); }},
});

constexpr auto kLonePredicates = std::to_array<Pattern>({
    {"one true", [](const Spot& at) { return at.rank == at.position ? any_truth(at) : 0; }},
    {"one false", [](const Spot& at) { return at.rank == at.position ? 0 : any_truth(at); }},
});

Wide position_bit(const Spot& at) {
  return static_cast<int>(at.position / 32) == at.lane ? power_of_two(at.position % 32) : 0;
}

// The first two are each item's own.
constexpr auto kBitFields = std::to_array<Pattern>({
    {"random bits", any_bits},
    {"few bits", [](const Spot& at) { return any_bits(at) & noise(at, 32); }},
    {"shared random bits", [](const Spot& at) { return Wide{at.common}; }},
    {"all bits", [](const Spot&) { return Wide{-1}; }},
    {"no bits", [](const Spot&) { return Wide{0}; }},
});

constexpr auto kLoneBits = std::to_array<Pattern>({
    {"one bit set", position_bit},
    {"one bit clear", [](const Spot& at) { return ~position_bit(at); }},
});

}  // namespace

constexpr Inputs kOrdered{kNumbers, kOutliers, as_ordered};
constexpr Inputs kSummable{kNumbers, kOutliers, as_summable};
constexpr Inputs kMultipliable{kNumbers, kOutliers, as_multipliable};
constexpr Inputs kComparable{kNumbers, kOutliers, as_comparable};
constexpr Inputs kTruths{kPredicates, kLonePredicates, as_ordered};
constexpr Inputs kDistinct{kNumbers, kFewNumbers.first(1), as_ordered};
constexpr Inputs kBallots{kBitFields, kLoneBits, as_ordered};
constexpr Inputs kSharedBallots{std::span(kBitFields).subspan(2), kLoneBits, as_ordered};
constexpr Inputs kFewDistinct{kFewNumbers, {}, as_ordered};
constexpr Inputs kFewSummable{kFewNumbers, {}, as_summable};

size_t Inputs::turns(size_t size) const { return fixed.size() + positioned.size() * position_count(size); }

Inputs::Turn Inputs::turn(size_t number, size_t size, Random& random) const {
  number %= turns(size);
  if (number < fixed.size()) {
    return {fixed[number], random.below(size)};
  }
  number -= fixed.size();
  return {positioned[number % positioned.size()], position_at(number / positioned.size(), size)};
}

std::vector<uint64_t> draw(const Inputs& inputs, Inputs::Turn turn, size_t size, int lane, const Room& room,
                           Random& random) {
  const Scalar integer = integer_of(bits_of(room.scalar), is_signed(room.scalar));
  const uint64_t common = random.bits();
  std::vector<Wide> values(size);
  for (size_t rank = 0; rank < size; ++rank) {
    values[rank] = wrapped(turn.pattern.value({integer, rank, size, turn.position, lane, common, random}), integer);
  }
  return inputs.encode(std::move(values), room, random);
}

}  // namespace gauntlet::collective
