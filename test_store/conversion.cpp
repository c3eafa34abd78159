#include "test_store/conversion.h"

#include <cmath>

namespace gauntlet::store {

namespace {

// Bits of CL_DEVICE_SINGLE_FP_CONFIG.
constexpr uint64_t kHasDenormals = 1;
constexpr uint64_t kRoundsToNearest = 4;

}  // namespace

Rounding default_rounding(const Capabilities& caps) {
  const bool truncates = caps.embedded && (caps.facts.single_fp_config & kRoundsToNearest) == 0;
  return truncates ? Rounding::toward_zero : Rounding::nearest_even;
}

bool may_flush(double value, Scalar from, const Capabilities& caps) {
  const bool flushes_floats = from == Scalar::f32 && (caps.facts.single_fp_config & kHasDenormals) == 0;
  return value != 0 && std::abs(value) < (caps.embedded ? 0x1p-14 : flushes_floats ? 0x1p-126 : 0);
}

std::vector<Allowance> conversion_allowances(size_t lane, uint64_t bits, Scalar from, Scalar to,
                                             const Capabilities& caps) {
  using enum Allowance::Kind;
  const double value = floating_value(bits, from);
  if (std::isnan(value)) {
    return {{lane, any_nan}};
  }
  if (may_flush(value, from, caps)) {
    return {{lane, other_bits, floating_bits(0.0, to)}, {lane, other_bits, floating_bits(-0.0, to)}};
  }
  return {};
}

}  // namespace gauntlet::store
