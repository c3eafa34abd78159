#pragma once

#include <cmath>
#include <concepts>
#include <functional>
#include <optional>

#include "base/vectorised.h"
#include "families/expr/reals.h"

namespace gauntlet {

// What a formula sees when it only estimates a result, for a sweep.
struct Doubles {
  double a, b;
  Scalar element;  // The case's.
  double true_value;

  double truth(bool holds) const { return holds ? true_value : 0; }
  static double either(double first, double /*second*/) { return first; }
};

// The infinitely precise result of a row. One that takes `const auto&` is also compiled as a loop over doubles, whose
// result has to be good to 40 bits, and exact or correctly rounded if the row's is.
class Formula {
 public:
  Formula() = default;

  template <std::invocable<const Reals&> Function>
  Formula(Function function) : exact_(function) {
    if constexpr (std::invocable<Function, const Doubles&>) {
      estimate_ = [=](Block<double>& a, const Block<double>& b, Doubles common) {
        vectorised<Widest::bits512>([&] { run_loop(function, a.data(), b.data(), common); });
      };
    }
  }

  explicit operator bool() const { return exact_ != nullptr; }
  Real operator()(const Reals& operands) const { return exact_(operands); }

  bool can_estimate() const { return estimate_ != nullptr; }
  // The results take the place of `a`.
  void estimate(Block<double>& a, const Block<double>& b, Doubles common) const { estimate_(a, b, common); }

 private:
  template <typename Function>
  static void run_loop(const Function function, double* __restrict a, const double* __restrict b,
                       const Doubles common) {
    for (size_t at = 0; at < kBlockLanes; ++at) {
      a[at] = function(Doubles{a[at], b[at], common.element, common.true_value});
    }
  }

  std::function<Real(const Reals&)> exact_;
  std::function<void(Block<double>&, const Block<double>&, Doubles)> estimate_;
};

// The specification gives no bound, so any value will do that is not the poison.
inline constexpr double kUnbounded = INFINITY;

// A function's bounds in ulps, from the specification's tables. With 0 it is correctly rounded.
struct Ulps {
  double of_float = 0;
  double of_half = 0;
  double embedded_half = of_half;
  double embedded_float = of_float;
  double of_double = of_float;
  // What each lane of the operands adds: for float, half and double.
  std::array<double, 3> per_lane{};
};

struct Bound {
  double ulps = 0;
  double absolute = 0;
};

// A function with a floating operand or result, and how close to it a device has to come.
struct RealFunction {
  using Condition = std::function<bool(double a, double b, double c)>;

  Formula exact;
  Ulps ulps;
  // Where the result is prescribed, so that no bound applies. That is always so if it is a zero, an infinity or NaN.
  Condition is_prescribed;
  // Under -cl-unsafe-math-optimizations, if the function has another bound there. Nothing if any value will do.
  std::function<std::optional<Bound>(double a, double b)> relaxed;
  Condition is_defined;              // By default, for all operands.
  std::optional<Rounding> rounding;  // If it is not the device's.
  bool is_division = false;          // Or the square root: a build option has them correctly rounded.
  bool has_mad = false;              // A product goes into a sum.
  bool has_steps = false;            // Unsafe arithmetic may rearrange them, and then nothing is promised.
  bool always_flushes = false;       // It may, that is.
  bool has_unsigned_zero = false;    // Nothing prescribes the sign of a zero result.
  bool takes_turns_relaxed = false;  // Its relaxed bound earns it no extra case in the default level.

  double ulps_in(Scalar result, int operand_width, const FloatRules& rules) const;
};

}  // namespace gauntlet
