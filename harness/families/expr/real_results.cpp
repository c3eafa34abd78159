#include "families/expr/real_results.h"

#include <cmath>

#include "kit/numbers.h"

namespace gauntlet {
namespace {

// A use keeps the order of the values in a range, so its two ends tell what becomes of it.
Accepted after_use(const Accepted& results, const Use& use, const Lane& lane) {
  if (results == Accepted::any()) {
    return results;
  }
  const Scalar output = use.type(lane.result).element;
  Accepted used;
  for (const Accepted::Bits range : results.ranges()) {
    const Wide first = use.reference(wrapped(range.low, lane.result.element), lane);
    const Wide last = use.reference(wrapped(range.high, lane.result.element), lane);
    used |= Accepted::only(first, output);
    used |= Accepted::only(last, output);
    if (const double one = real_value(first, output), other = real_value(last, output); std::isnan(one)) {
      used |= Accepted::nan(output);
    } else if (is_floating(output) && first != last) {
      used |= Accepted::reals(std::min(one, other), std::max(one, other), output);
    }
  }
  return used;
}

}  // namespace

RealResult real_result(const Overload& overload, const Lane& lane, const Use* use, const FloatRules& rules) {
  const auto value = [&](Wide number, size_t operand) {
    return real_value(number, overload.operands[operand].element);
  };
  const Scalar scalar = overload.result.element;
  const RealFunction::Operands operands{value(lane.a, 0), value(lane.b, 1), value(lane.c, 2), value(lane.d, 3)};
  RealResult result = result_of(overload.operation->real, operands, scalar, rules);
  if (use == nullptr) {
    return result;
  }
  RealResult used{static_cast<uint64_t>(use->reference(wrapped(result.expected, scalar), lane)),
                  after_use(result.accepted, *use, lane)};
  if (rules.may_flush && is_denormal(operands.a, scalar)) {  // The use may read it too.
    Lane flushed = lane;
    flushed.a = 0;
    used.accepted |= after_use(result.accepted, *use, flushed);
  }
  return used;
}

}  // namespace gauntlet
