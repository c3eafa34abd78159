#include "families/memory/values.h"

#include <cmath>

#include "base/edges.h"

namespace gauntlet::memory {
namespace {

constexpr size_t kPoolSize = 2039;  // A prime, so that each value moves through the lanes as the pool repeats.
constexpr size_t kHalves = 65536;
constexpr size_t kProbesOfEachHalf = 8;
constexpr uint64_t kHalfSign = 0x8000;
constexpr uint64_t kHalfInfinity = 0x7c00;

uint64_t sign_bit(Scalar scalar) { return power_of_two(bits_of(scalar) - 1); }
uint64_t quiet_bit(Scalar scalar) { return power_of_two(info(scalar).fraction_bits - 1); }

std::vector<uint64_t> numbers(Scalar scalar, Random& random) {
  std::vector<uint64_t> pool;
  const auto add = [&](Wide bits) {
    if (!is_floating(scalar) || !std::isnan(floating_value(bits, scalar))) {
      pool.push_back(lane_bits(bits, scalar));
    }
  };
  if (is_floating(scalar)) {
    const uint64_t infinity = floating_bits(INFINITY, scalar);
    pool = {infinity, sign_bit(scalar) | (infinity - 1), sign_bit(scalar) | infinity};
  }
  std::ranges::for_each(edge_values(bits_of(scalar), true), add);  // As floats, these are zeros and denormals too.
  while (pool.size() < kPoolSize) {
    add(random.bits());
  }
  return pool;
}

std::vector<uint64_t> nans(Scalar scalar, bool is_quiet, Random& random) {
  const uint64_t top = floating_bits(INFINITY, scalar) | (is_quiet ? quiet_bit(scalar) : 0);
  std::vector<uint64_t> pool(kPoolSize);
  for (uint64_t& bits : pool) {
    const uint64_t payload = random.mixed_magnitude(info(scalar).fraction_bits - 1, false);
    bits = top | std::max<uint64_t>(payload, 1) | (random.bits() & sign_bit(scalar));
  }
  return pool;
}

// A positive float or double that no finite half is close to. `turn` is below 1024, and spreads over the exponents.
uint64_t far_from_halves(Scalar scalar, uint64_t turn, size_t probe) {
  const uint64_t infinity = floating_bits(INFINITY, scalar);
  const uint64_t too_large = floating_bits(65536, scalar);
  const uint64_t too_small = floating_bits(0x1p-25, scalar);
  const std::array<uint64_t, kProbesOfEachHalf> probes{
      turn == 0 ? infinity : infinity + quiet_bit(scalar) + turn - 1,
      infinity + 2 * quiet_bit(scalar) - 1 - turn,
      infinity - 1 - turn,
      too_large + turn * (quiet_bit(scalar) / 256),
      too_large + turn * ((infinity - too_large) / 1024 - 1),
      too_small - 1 - turn * (quiet_bit(scalar) / 256),
      1 + turn * (too_small / 1024 - 1),
      2 * quiet_bit(scalar) - turn,
  };
  return probes.at(probe);
}

// A float or double at or near a half, or at or near the tie between it and the next half from zero.
uint64_t near_half(Scalar scalar, uint64_t half, size_t probe) {
  const uint64_t sign = half >= kHalfSign ? sign_bit(scalar) : 0;
  const uint64_t magnitude = half % kHalfSign;
  if (magnitude >= kHalfInfinity) {
    return sign | far_from_halves(scalar, magnitude - kHalfInfinity, probe);
  }
  const double value = floating_value(magnitude, Scalar::f16);
  const double next = magnitude + 1 == kHalfInfinity ? 65536 : floating_value(magnitude + 1, Scalar::f16);
  const uint64_t exact = floating_bits(value, scalar);
  const uint64_t tie = floating_bits((value + next) / 2, scalar);
  // Each of the bits that rounding drops has to count, not only the lowest.
  const uint64_t lone_bit = power_of_two(magnitude / 2 % (info(scalar).fraction_bits - 11));
  const std::array<uint64_t, kProbesOfEachHalf> probes{
      tie, tie + 1, tie - 1, exact, exact + 1, floating_bits(next, scalar) - 1, tie + lone_bit, exact + lone_bit};
  return sign | probes.at(probe);
}

uint64_t probe_bits(Scalar scalar, uint64_t half, size_t probe) {
  return scalar == Scalar::f16 ? half : near_half(scalar, half, probe);
}

std::vector<uint64_t> near_halves(Scalar scalar, Random& random) {
  constexpr auto kEdgeHalves =
      std::to_array<uint64_t>({0x3c00, 0xbc01, 0x7bff, 0xfbff, 0x0000, 0x8000, 0x03ff, 0x83ff, 0x7c00, 0xfc00,
                               0x0001, 0x8001, 0x0400, 0x8400, 0x3bff, 0xbbff, 0x3c01, 0xbc00, 0x7e00, 0xffff});
  const size_t probes = count_of_all_halves(scalar) / kHalves;
  std::vector<uint64_t> pool;
  for (size_t probe = 0; probe < probes; ++probe) {
    for (const uint64_t half : kEdgeHalves) {
      pool.push_back(probe_bits(scalar, half, probe));
    }
  }
  while (pool.size() < kPoolSize) {
    const uint64_t draw = random.bits();
    pool.push_back(probe_bits(scalar, draw % kHalves, draw / kHalves % probes));
  }
  return pool;
}

std::vector<uint64_t> all_halves(Scalar scalar) {
  std::vector<uint64_t> pool(count_of_all_halves(scalar));
  for (size_t index = 0; index < pool.size(); ++index) {
    const size_t mixed = index ^ (index >> 5) ^ (index >> 11);  // One to one. Every lane meets odd and even halves.
    pool[index] = probe_bits(scalar, mixed % kHalves, mixed / kHalves);
  }
  return pool;
}

}  // namespace

size_t count_of_all_halves(Scalar scalar) { return kHalves * (scalar == Scalar::f16 ? 1 : kProbesOfEachHalf); }

std::vector<uint64_t> value_pool(Values values, Scalar scalar, Random random) {
  switch (values) {
    case Values::numbers:
      return numbers(scalar, random);
    case Values::near_halves:
      return near_halves(scalar, random);
    case Values::all_halves:
      return all_halves(scalar);
    default:
      return nans(scalar, values == Values::quiet_nans, random);
  }
}

}  // namespace gauntlet::memory
