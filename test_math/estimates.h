#pragma once

#include <cmath>
#include <numbers>

#include "base/floating.h"

// The C library's functions of doubles, for sweeps to pass the lanes that are clearly right. They never fail one.
// On x86-64, glibc has each of these for vectors too, and GCC calls those from a loop.
#if defined(__x86_64__) && !defined(__clang__)
#define GAUNTLET_ESTIMATE(name, ...) \
  [[gnu::const, gnu::simd("notinbranch")]] double name(__VA_ARGS__) noexcept asm(#name)
#else
#define GAUNTLET_ESTIMATE(name, ...) [[gnu::const]] double name(__VA_ARGS__) noexcept asm(#name)
#endif

namespace gauntlet::math::estimate {

GAUNTLET_ESTIMATE(acos, double);
GAUNTLET_ESTIMATE(acosh, double);
GAUNTLET_ESTIMATE(asin, double);
GAUNTLET_ESTIMATE(asinh, double);
GAUNTLET_ESTIMATE(atan, double);
GAUNTLET_ESTIMATE(atanh, double);
GAUNTLET_ESTIMATE(cbrt, double);
GAUNTLET_ESTIMATE(cos, double);
GAUNTLET_ESTIMATE(cosh, double);
GAUNTLET_ESTIMATE(erf, double);
GAUNTLET_ESTIMATE(erfc, double);
GAUNTLET_ESTIMATE(exp, double);
GAUNTLET_ESTIMATE(exp10, double);
GAUNTLET_ESTIMATE(exp2, double);
GAUNTLET_ESTIMATE(expm1, double);
GAUNTLET_ESTIMATE(log, double);
GAUNTLET_ESTIMATE(log10, double);
GAUNTLET_ESTIMATE(log1p, double);
GAUNTLET_ESTIMATE(log2, double);
GAUNTLET_ESTIMATE(sin, double);
GAUNTLET_ESTIMATE(sinh, double);
GAUNTLET_ESTIMATE(tan, double);
GAUNTLET_ESTIMATE(tanh, double);
GAUNTLET_ESTIMATE(atan2, double, double);
GAUNTLET_ESTIMATE(hypot, double, double);
GAUNTLET_ESTIMATE(pow, double, double);

// The library is slow where a double overflows. Every float has long done so at this limit.
template <auto kFunction>
double clamped(double x) {
  constexpr double kLimit = 200;
  return kFunction(std::abs(x) > kLimit && std::abs(x) < INFINITY ? std::copysign(kLimit, x) : x);
}

template <auto kFunction>
double in_half_turns(double x) {
  return kFunction(x) / std::numbers::pi;
}
inline double atan2pi(double y, double x) { return atan2(y, x) / std::numbers::pi; }

// Whole half turns come off exactly, so the zeros are exact.
inline double sinpi(double x) {
  const double turns = std::nearbyint(x);
  const double sign = turns == 2 * std::floor(turns / 2) ? 1 : -1;
  const double value = sign * sin((x - turns) * std::numbers::pi);
  return value == 0 ? std::copysign(0, x) : value;
}
inline double cospi(double x) { return sinpi(0.5 - std::abs(x - 2 * std::nearbyint(x / 2))) + 0.0; }
inline double tanpi(double x) { return sinpi(x) / cospi(x); }

inline double powr(double x, double y) {
  const bool is_invalid =
      !(x >= 0) || std::isnan(y) || ((x == 0 || x == INFINITY) && y == 0) || (x == 1 && std::isinf(y));
  return is_invalid ? NAN : pow(std::abs(x), y);
}
inline double tgamma(double x) { return std::tgamma(x); }
inline double fdim(double x, double y) { return x <= y ? 0 : x - y; }
inline double fmod(double x, double y) { return std::fmod(x, y); }
inline double remainder(double x, double y) { return std::remainder(x, y); }
inline double round(double x) { return std::round(x); }

}  // namespace gauntlet::math::estimate

namespace gauntlet::math {

inline double whole_number(double value, Rounding rounding) {
  return rounding == Rounding::nearest_even  ? std::nearbyint(value)
         : rounding == Rounding::toward_zero ? std::trunc(value)
         : rounding == Rounding::up          ? std::ceil(value)
                                             : std::floor(value);
}

}  // namespace gauntlet::math
