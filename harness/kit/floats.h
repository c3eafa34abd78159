#pragma once

#include <functional>
#include <optional>

#include "base/floating.h"
#include "model/accepted.h"
#include "model/caps.h"

// Which floating results are accepted.
namespace gauntlet {

// What the specification leaves to a device, in one floating type.
struct FloatRules {
  bool may_flush = false;      // Denormal operands and results, to a zero of either sign.
  bool has_infinities = true;  // And NaN.
  Rounding rounding = Rounding::nearest_even;
  bool is_embedded = false;
};

FloatRules float_rules(const Capabilities& caps, Scalar scalar);

// Finite, not zero, and below the type's normal numbers.
bool is_denormal(double value, Scalar scalar);

// The distance from a value of the type to the next one away from zero.
double unit_in_last_place(double value, Scalar scalar);

// A function of floating or small integer operands, and how close to it a device has to come.
struct RealFunction {
  struct Operands {
    double a, b, c, d;
  };

  // The infinitely precise result, or a double that rounds as that does.
  std::function<double(const Operands&)> exact;
  std::optional<Rounding> rounding;  // If it is not the device's.
  double ulps = 0;                   // 0 if it is correctly rounded.
  double embedded_ulps = ulps;
};

// a + b, as a double that rounds to float or half as the exact sum does.
double exact_sum(double a, double b);

struct RealResult {
  uint64_t expected;  // The correctly rounded one.
  Accepted accepted;
};

RealResult result_of(const RealFunction& function, const RealFunction::Operands& operands, Scalar scalar,
                     const FloatRules& rules);

// Whether a device may take a value for zero when it converts it to or from half.
bool may_flush_beside_half(double value, Scalar from, const FloatRules& of_float);
// What such a conversion may give besides the rounded value.
Accepted other_half_conversions(uint64_t bits, Scalar from, Scalar to, const FloatRules& of_float);

// What else is right where a result is promised as a number, and not as bits: the other zero, or any NaN for a NaN.
Accepted same_number(uint64_t bits, Scalar scalar, const FloatRules& rules = {});

}  // namespace gauntlet
