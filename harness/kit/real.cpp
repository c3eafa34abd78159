#include "kit/real.h"

#include <bit>
#include <cmath>

namespace gauntlet {
namespace {

mpfr_rnd_t mode_of(Rounding rounding) {
  constexpr std::array kModes{MPFR_RNDN, MPFR_RNDZ, MPFR_RNDU, MPFR_RNDD};
  return kModes[static_cast<size_t>(rounding)];
}

}  // namespace

Real::Real(Wide number, Scalar scalar) : Real() {
  if (is_floating(scalar)) {
    mpfr_set_d(&number_, floating_value(number, scalar), MPFR_RNDN);
  } else if (is_signed(scalar)) {
    mpfr_set_si(&number_, static_cast<long>(number), MPFR_RNDN);
  } else {
    mpfr_set_ui(&number_, static_cast<unsigned long>(number), MPFR_RNDN);
  }
}

void Real::make_odd() {
  if (mpfr_min_prec(&number_) < kDigits) {
    (signbit(*this) ? mpfr_nextbelow : mpfr_nextabove)(&number_);
  }
}

double Real::rounded(Rounding rounding) const { return mpfr_get_d(&number_, mode_of(rounding)); }

uint64_t Real::bits(Scalar scalar, Rounding rounding) const {
  if (!is_floating(scalar)) {
    return lane_bits(
        is_signed(scalar) ? Wide{mpfr_get_si(&number_, MPFR_RNDZ)} : Wide{mpfr_get_ui(&number_, MPFR_RNDZ)}, scalar);
  }
  if (isnan(*this) || scalar == Scalar::f64) {
    return floating_bits(isnan(*this) ? NAN : rounded(rounding), scalar);
  }
  // Through a double whose last bit is made odd in the same way.
  const double inner = rounded(Rounding::toward_zero);
  const uint64_t is_inexact =
      mpfr_min_prec(&number_) > std::numeric_limits<double>::digits || (inner == 0 && *this != 0.0) ? 1 : 0;
  return floating_bits(std::bit_cast<double>(std::bit_cast<uint64_t>(inner) | is_inexact), scalar, rounding);
}

Real pi() { return Real::of(mpfr_const_pi); }

Real whole_number(const Real& value, Rounding rounding) {
  constexpr std::array kFunctions{mpfr_rint_roundeven, mpfr_rint_trunc, mpfr_rint_ceil, mpfr_rint_floor};
  return Real::of(kFunctions[static_cast<size_t>(rounding)], value);
}

double ulp_of(const Real& value, Scalar scalar) {
  const int exponent = mpfr_zero_p(value) != 0 ? INT_MIN : ilogb(value) - (mpfr_min_prec(value) == 1 ? 1 : 0);
  return std::ldexp(
      1, std::clamp(exponent, lowest_exponent(scalar), highest_exponent(scalar)) - info(scalar).fraction_bits);
}

}  // namespace gauntlet
