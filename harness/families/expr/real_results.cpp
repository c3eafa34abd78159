#include "families/expr/real_results.h"

#include <cmath>
#include <map>
#include <memory>

#include "kit/numbers.h"

namespace gauntlet {
namespace {

// Only vectors that are full of denormals have more, and they are left open.
constexpr size_t kMostReadings = 256;

// The values that one reading allows.
class Judge {
 public:
  Judge(const Overload& overload, const FloatEnvironment& environment, const Lane& lane, Reading& reading)
      : function_(overload.operation->real),
        scalar_(overload.result.element),
        rules_(environment.of(scalar_)),
        reading_(reading),
        operands_(lane, std::span(overload.operands).first(overload.arity), environment, reading),
        exact_(function_.exact(operands_)),
        expected_(exact_.bits(scalar_, function_.rounding.value_or(rules_.rounding))) {
    if (is_floating(scalar_) && isfinite(exact_) && !reading.is_open) {
      unit_ = ulp_of(exact_, scalar_);
      find_tolerance(overload.operands[0].width);
    }
  }

  uint64_t expected() const { return expected_; }
  bool is_loose() const { return reading_.is_open || reading_.is_unbounded; }

  Gauge gauge() const {
    const double value = unit_ == 0 || is_loose() ? INFINITY : floating_value(expected_, scalar_);
    if (!std::isfinite(value)) {
      return {};
    }
    return {unit_, static_cast<float>(static_cast<double>((value - exact_) / unit_)),
            static_cast<float>(std::min(static_cast<double>(tolerance_ / unit_), 1e30))};
  }

  Accepted accepted() const {
    if (reading_.is_open ||
        (is_floating(scalar_) && (rules_.has_no_rules || (!rules_.has_infinities && may_overflow())))) {
      return Accepted::any();
    }
    if (!is_floating(scalar_)) {
      return Accepted::only(expected_, scalar_);
    }
    if (reading_.is_unbounded) {
      const double usual = floating_value(expected_, scalar_);
      return std::isfinite(usual) && std::abs(usual) >= smallest_normal(scalar_)
                 ? Accepted::all_but(~expected_, scalar_)
                 : Accepted::any();
    }
    return isnan(exact_) ? Accepted::nan(scalar_) : numbers();
  }

 private:
  void find_tolerance(int operand_width) {
    const auto value = [](const Real& operand) { return static_cast<double>(operand); };
    if (rules_.is_unsafe && function_.relaxed) {
      const std::optional<Bound> bound = function_.relaxed(value(operands_.a), value(operands_.b));
      reading_.is_open |= !bound;
      tolerance_ = bound ? Real(bound->ulps) * unit_ + bound->absolute : Real();
    } else if (reading_.tolerance) {
      tolerance_ = *reading_.tolerance;
    } else if (const double ulps = function_.ulps_in(scalar_, operand_width, rules_);
               ulps != 0 && exact_ != 0.0 &&
               !(function_.is_prescribed && function_.is_prescribed(value(operands_.a), value(operands_.b), 0))) {
      reading_.is_unbounded |= ulps == kUnbounded;
      tolerance_ = ulps == kUnbounded ? Real() : Real(ulps) * unit_;
    }
  }

  // "Result overflow within the specified ULP error is permitted."
  bool may_overflow() const {
    return !std::isfinite(floating_value(exact_.bits(scalar_), scalar_)) || reaches_infinity();
  }
  bool reaches_infinity() const {
    const Real farthest = abs(exact_) + tolerance_;
    return farthest != 0.0 && (!isfinite(farthest) || ilogb(farthest) > highest_exponent(scalar_));
  }

  Accepted numbers() const {
    const bool has_tolerance = tolerance_ != 0.0;
    Accepted values = has_tolerance ? Accepted::reals((exact_ - tolerance_).rounded(Rounding::up),
                                                      (exact_ + tolerance_).rounded(Rounding::down), scalar_)
                                    : Accepted();
    const auto add = [&](uint64_t bits) {
      if (!values.holds(bits)) {
        values |= Accepted::only(bits, scalar_);
      }
    };
    add(expected_);
    if (!function_.rounding && rules_.rounding != Rounding::nearest_even) {
      add(exact_.bits(scalar_));  // Its compiler may still fold constants to nearest.
    }
    if (has_tolerance && reaches_infinity()) {
      add(floating_bits(signbit(exact_) ? -INFINITY : INFINITY, scalar_));
    }
    const bool may_be_flushed =
        rules_.may_flush && exact_ != 0.0 && abs(exact_) - tolerance_ < smallest_normal(scalar_);
    const bool is_zero = floating_value(expected_, scalar_) == 0;
    if (may_be_flushed || (is_zero && (rules_.ignores_zero_signs || function_.has_unsigned_zero))) {
      values |= Accepted::reals(0, 0, scalar_);
    }
    return values;
  }

  const RealFunction& function_;
  Scalar scalar_;
  const FloatRules& rules_;
  Reading& reading_;
  Reals operands_;
  Real exact_;
  uint64_t expected_;
  double unit_ = 0;
  Real tolerance_;
};

// A device that reads a denormal operand as zero may well choose that operand where a zero is due.
void tolerate_unflushed_operands(const Overload& overload, const Lane& lane, RealResult& result) {
  constexpr const char* kUnflushed = "a denormal operand was taken for zero, and then given back unflushed";
  const Scalar scalar = overload.result.element;
  const std::array operands{lane.a, lane.b, lane.c};
  for (size_t operand = 0; operand < std::min(overload.arity, operands.size()); ++operand) {
    if (overload.operands[operand].element == scalar &&
        is_denormal(floating_value(operands[operand], scalar), scalar) && result.accepted.holds(0)) {
      result.doubtful.values |= Accepted::only(operands[operand], scalar);
      result.doubtful.warning = result.doubtful.warning == nullptr ? kUnflushed : result.doubtful.warning;
    }
  }
}

RealResult plain_result(const Overload& overload, const Lane& lane, FloatEnvironment environment) {
  const RealFunction& function = overload.operation->real;
  environment.of_float.may_flush |= function.always_flushes;
  RealResult result;
  size_t count = 0;
  for (std::optional<Reading> reading = Reading(); reading; reading = reading->next(), ++count) {
    reading->is_open = count == kMostReadings || (function.has_steps && environment.of_float.is_unsafe);
    const Judge judge(overload, environment, lane, *reading);
    if (count == 0) {
      result.expected = judge.expected();
      result.gauge = judge.gauge();
    }
    if (reading->warning != nullptr && count != kMostReadings) {
      result.doubtful.values |= judge.accepted();
      result.doubtful.warning = reading->warning;
    } else if ((result.accepted |= judge.accepted()).ranges().back().high == UINT64_MAX && reading->is_open) {
      break;
    }
  }
  if (is_floating(overload.result.element) && environment.of(overload.result.element).may_flush) {
    tolerate_unflushed_operands(overload, lane, result);
  }
  return result;
}

// A use keeps the order of the values in a range, so its two ends tell what becomes of it.
Accepted after_use(const Accepted& results, const Use& use, const Lane& lane, bool may_flush) {
  const Scalar scalar = lane.result.element;
  const Scalar output = use.type(lane.result).element;
  Accepted used;
  for (const Accepted::Bits range : results.ranges()) {
    if (range.high - range.low > static_cast<uint64_t>(highest(scalar)) / 2 + 1) {
      return Accepted::any();
    }
    const Wide first = use.reference(wrapped(range.low, scalar), lane);
    const Wide last = use.reference(wrapped(range.high, scalar), lane);
    used |= Accepted::only(first, output);
    used |= Accepted::only(last, output);
    if (const double one = real_value(first, output), other = real_value(last, output); std::isnan(one)) {
      used |= Accepted::nan(output);
    } else if (is_floating(output) && first != last) {
      used |= Accepted::reals(std::min(one, other), std::max(one, other), output);
    }
    if (may_flush && is_floating(scalar) && is_denormal(floating_value(range.low, scalar), scalar)) {
      used |= after_use(Accepted::reals(0, 0, scalar), use, lane, false);
    }
  }
  return used;
}

}  // namespace

double RealFunction::ulps_in(Scalar result, int operand_width, const FloatRules& rules) const {
  if (result == Scalar::f64) {
    return ulps.of_double + ulps.per_lane[2] * operand_width;
  }
  if (result == Scalar::f16) {
    return (rules.is_embedded ? ulps.embedded_half : ulps.of_half) + ulps.per_lane[1] * operand_width;
  }
  return is_division && rules.rounds_division
             ? 0
             : (rules.is_embedded ? ulps.embedded_float : ulps.of_float) + ulps.per_lane[0] * operand_width;
}

RealResult real_result(const Overload& overload, const Lane& lane, const Use* use,
                       const FloatEnvironment& environment) {
  RealResult result = plain_result(overload, lane, environment);
  if (use == nullptr) {
    return result;
  }
  const Scalar scalar = overload.result.element;
  const FloatRules& rules = environment.of(scalar);
  const auto used = [&](const Accepted& results) {
    Accepted values = after_use(results, *use, lane, rules.may_flush);
    if (is_floating(scalar) && rules.may_flush &&
        is_denormal(real_value(lane.a, overload.operands[0].element), scalar)) {
      Lane flushed = lane;  // The use may read it too.
      flushed.a = 0;
      values |= after_use(results, *use, flushed, true);
    }
    return values;
  };
  return {static_cast<uint64_t>(use->reference(wrapped(result.expected, scalar), lane)),
          rules.is_unsafe ? Accepted::any() : used(result.accepted),
          {0, used(result.doubtful.values), result.doubtful.warning}};
}

bool has_rules(const Overload& overload, const FloatEnvironment& environment) {
  const auto lacks_them = [&](Type type) {
    return is_floating(type.element) && environment.of(type.element).has_no_rules;
  };
  return !lacks_them(overload.result) && std::ranges::none_of(overload.operands, lacks_them) &&
         !(overload.operation->real.has_steps && environment.of_float.is_unsafe);
}

Operation where_exact(const Operation& row) {
  static constexpr FloatEnvironment kLeastDevice{{true, false, Rounding::toward_zero, true}};
  // The overloads point to their row.
  struct Original {
    Operation row;
    std::map<Type, Overload> overloads;
  };
  const auto original = std::make_shared<Original>(Original{row});
  Operation exact = row;
  exact.signature.values.assign(row.signature.operands.size(), Values::exact);
  exact.forms = {kSameWidth};
  exact.real = {};
  for (const Scalar element : row.types) {
    for (const int width : row.widths) {
      original->overloads.try_emplace({element, width}, original->row, kSameWidth, Type{element, width});
    }
  }
  exact.domain = [original](const Lane& x) {
    if (original->row.domain && original->row.domain(x) != Domain::defined) {
      return Domain::undefined;
    }
    const RealResult result = plain_result(original->overloads.at(x.type), x, kLeastDevice);
    const bool is_exact = result.accepted == Accepted::only(result.expected, x.result.element) &&
                          result.gauge.offset == 0 &&
                          (result.doubtful.warning == nullptr || result.doubtful.values == result.accepted);
    return is_exact ? Domain::defined : Domain::undefined;
  };
  exact.reference = [original](const Lane& x) {
    return wrapped(plain_result(original->overloads.at(x.type), x, {}).expected, x.result.element);
  };
  return exact;
}

}  // namespace gauntlet
