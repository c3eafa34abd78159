#pragma once

#define MPFR_USE_NO_MACRO
#include <mpfr.h>

#include <compare>

#include "base/floating.h"

namespace gauntlet {

// A real number, an infinity or NaN, as MPFR computes it. An inexact result is given an odd last bit, so it is never a
// tie or a value of a floating type, and rounds to each of them as the infinitely precise result does.
class Real {
 public:
  static constexpr mpfr_prec_t kDigits = 96;

  Real() { mpfr_custom_init_set(&number_, MPFR_ZERO_KIND, 0, kDigits, limbs_.data()); }
  Real(double value) : Real() { mpfr_set_d(&number_, value, MPFR_RNDN); }
  // From a number as a type holds it.
  Real(Wide number, Scalar scalar);
  Real(const Real& other) : Real() { *this = other; }
  Real& operator=(const Real& other) {
    mpfr_set(&number_, other, MPFR_RNDN);
    return *this;
  }
  ~Real() = default;

  // The result of one of MPFR's functions, which is given the operands and a rounding mode.
  static Real of(const auto& function, const auto&... operands) {
    Real result;
    if (function(&result.number_, operands..., MPFR_RNDZ) != 0) {
      result.make_odd();
    }
    return result;
  }

  operator mpfr_srcptr() const { return &number_; }
  // Exact for a value of a floating type.
  explicit operator double() const { return rounded(Rounding::nearest_even); }
  double rounded(Rounding rounding) const;
  // Of the value that it rounds to. For an integer type it has to be whole, and in range.
  uint64_t bits(Scalar scalar, Rounding rounding = Rounding::nearest_even) const;

  friend Real operator-(const Real& x) { return of(mpfr_neg, x); }
  friend Real operator+(const Real& x, const Real& y) { return of(mpfr_add, x, y); }
  friend Real operator-(const Real& x, const Real& y) { return of(mpfr_sub, x, y); }
  // Without these, arithmetic on the pointer would fit as well.
  friend Real operator+(const Real& x, double y) { return x + Real(y); }
  friend Real operator-(const Real& x, double y) { return x - Real(y); }
  friend Real operator*(const Real& x, const Real& y) { return of(mpfr_mul, x, y); }
  friend Real operator/(const Real& x, const Real& y) { return of(mpfr_div, x, y); }
  friend std::partial_ordering operator<=>(const Real& x, const Real& y) {
    return mpfr_unordered_p(x, y) != 0 ? std::partial_ordering::unordered : mpfr_cmp(x, y) <=> 0;
  }
  friend bool operator==(const Real& x, const Real& y) { return mpfr_equal_p(x, y) != 0; }

  // As <cmath> has them, so that one formula serves doubles too.
  friend bool isnan(const Real& x) { return mpfr_nan_p(x) != 0; }
  friend bool isinf(const Real& x) { return mpfr_inf_p(x) != 0; }
  friend bool isfinite(const Real& x) { return mpfr_number_p(x) != 0; }
  friend bool signbit(const Real& x) { return mpfr_signbit(x) != 0; }
  friend Real abs(const Real& x) { return of(mpfr_abs, x); }
  friend Real sqrt(const Real& x) { return of(mpfr_sqrt, x); }
  friend Real copysign(const Real& x, const Real& y) { return of(mpfr_copysign, x, y); }
  friend Real fma(const Real& x, const Real& y, const Real& z) { return of(mpfr_fma, x, y, z); }
  friend Real ldexp(const Real& x, long exponent) { return of(mpfr_mul_2si, x, exponent); }
  // Of a finite number other than zero.
  friend int ilogb(const Real& x) { return static_cast<int>(mpfr_get_exp(x) - 1); }

 private:
  void make_odd();

  std::array<mp_limb_t, (kDigits - 1) / GMP_NUMB_BITS + 1> limbs_{};
  __mpfr_struct number_{};
};

Real pi();
Real whole_number(const Real& value, Rounding rounding);

// The specification's unit in the last place, of a finite number. At a power of two it is the smaller one.
double ulp_of(const Real& value, Scalar scalar);

}  // namespace gauntlet
