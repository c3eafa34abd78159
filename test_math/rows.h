#pragma once

#include "families/expr/operation.h"
#include "test_math/estimates.h"

namespace gauntlet::math {

using enum Scalar;
// Beside those of Real, for formulas that take either.
using std::abs, std::copysign, std::ilogb, std::isfinite, std::isinf, std::isnan, std::ldexp, std::signbit, std::sqrt;

inline constexpr Release kFirstRows{0, 4};

inline constexpr Rule kRoundedRule{"relative-error-as-ulps", "The result is correctly rounded, as IEEE 754 has it."};
inline constexpr Rule kFunctionRule{
    "relative-error-as-ulps",
    "The result is within the function's bound. Where C99 or the list of edge cases prescribes one, it is just that, "
    "with the sign of a zero."};

inline const Signature kOne{same, {same}};
inline const Signature kTwo{same, {same, same}};
inline const Signature kThree{same, {same, same, same}};

// Of a function of the library that is some dozens of operations.
inline constexpr uint32_t kHeavy = 4;

// A function of MPFR, or for a sweep its estimate.
template <auto kExact, auto kEstimate>
auto call(const auto& first, const auto&... others) {
  if constexpr (std::same_as<decltype(first), const Real&>) {
    return Real::of(kExact, first, others...);
  } else {
    return kEstimate(first, others...);
  }
}

template <auto kExact, auto kEstimate>
inline constexpr auto kOfOne = [](const auto& x) { return call<kExact, kEstimate>(x.a); };
template <auto kExact, auto kEstimate>
inline constexpr auto kOfTwo = [](const auto& x) { return call<kExact, kEstimate>(x.a, x.b); };

// MPFR takes 1 to the power NaN for 1, as pow does.
inline int powr_of_opencl(mpfr_ptr result, mpfr_srcptr base, mpfr_srcptr power, mpfr_rnd_t rounding) {
  return mpfr_nan_p(power) ? mpfr_set(result, power, rounding) : mpfr_powr(result, base, power, rounding);
}

// An operand of an integer type.
inline long whole(Wide operand) { return static_cast<long>(operand); }

// For Operation::critical_a, from the values of b and c.
std::function<Wide(const Lane&)> around(double (*place)(double b, double c));

// Bounds under unsafe arithmetic. They hold where the first operand lies between the limits, or where the sizes of
// both do.
using Relaxed = decltype(RealFunction::relaxed);
Relaxed between(double low, double high, Bound bound);
Relaxed sizes_between(double low, double high, Bound bound);
inline Relaxed relaxed_quotient() { return sizes_between(0x1p-62, 0x1p62, {2.5}); }
inline Relaxed relaxed_reciprocal() { return sizes_between(0x1p-126, 0x1p126, {2.5}); }

Operations operator_rows();
Operations relational_rows();
Operations conversion_rows();
Operations library_rows();
Operations rounding_rows();
Operations second_output_rows();
Operations common_rows();
Operations geometric_rows();
Operations idiom_rows();
Operations constant_rows();

}  // namespace gauntlet::math
