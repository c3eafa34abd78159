#pragma once

#include "base/floating.h"
#include "model/accepted.h"
#include "model/case.h"

// What a device is free to do with floating numbers.
namespace gauntlet {

// What the specification and the build options leave to a device, in one floating type.
struct FloatRules {
  bool may_flush = false;      // Denormal operands and results, to a zero of either sign.
  bool has_infinities = true;  // And NaN.
  Rounding rounding = Rounding::nearest_even;
  bool is_embedded = false;
  bool rounds_division = false;  // And the square root, correctly.
  bool may_use_mad = false;
  bool ignores_zero_signs = false;
  bool is_unsafe = false;
  bool has_no_rules = false;  // Unsafe arithmetic has bounds only for float, from OpenCL C 2.0 on.
};

FloatRules float_rules(const Capabilities& caps, Scalar scalar, const Build& build = {});

// Those of each floating type. An integer type has the float's.
struct FloatEnvironment {
  FloatRules of_half;
  FloatRules of_float = of_half;
  FloatRules of_double = of_half;

  const FloatRules& of(Scalar scalar) const {
    return scalar == Scalar::f16 ? of_half : scalar == Scalar::f64 ? of_double : of_float;
  }
};

FloatEnvironment float_environment(const Capabilities& caps, const Build& build);

// Finite, not zero, and below the type's normal numbers.
bool is_denormal(double value, Scalar scalar);

// The distance from a value of the type to the next one away from zero.
double unit_in_last_place(double value, Scalar scalar);

// Whether a device may take a value for zero when it converts it to or from half.
bool may_flush_beside_half(double value, Scalar from, const FloatRules& of_float);
// What such a conversion may give besides the rounded value.
Accepted other_half_conversions(uint64_t bits, Scalar from, Scalar to, const FloatRules& of_float);

// What else is right where a result is promised as a number, and not as bits: the other zero, or any NaN for a NaN.
Accepted same_number(uint64_t bits, Scalar scalar, const FloatRules& rules = {});

}  // namespace gauntlet
