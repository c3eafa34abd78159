#pragma once

#include <array>

#include "families/expr/operation.h"
#include "families/expr/value_set.h"

namespace gauntlet {

using ValueSets = std::array<const ValueSet*, kMaxOperands>;

// An operation at one type and in one form, with every type of its signature worked out.
struct Overload {
  Overload(const Operation& row, const Form& row_form, Type case_type);

  const Operation* operation;
  const Form* form;
  Type type;
  Type result;
  size_t arity;
  int lanes = result.width;  // Of the result, that are evaluated.
  std::array<Type, kMaxOperands> operands{};
  ValueSets values{};
  Needs needs;
  OperandMask per_lane = 0;  // The operands with a lane for each of the result's.

  OperandMask all_operands() const { return (1U << arity) - 1; }

  // Still a vector overload to its reference, but with inputs and a result in one lane only.
  Overload first_lane() const;

  Lane lane(const Item& item, int index) const {
    const auto at = [&](size_t operand) { return item[operand][contains(per_lane, operand) ? index : 0]; };
    return {at(0), at(1), at(2), at(3), index, type, result, item};
  }
};

// In each of its forms and widths.
std::vector<Overload> overloads_of(const Operation& row, Scalar element);

// The domains that the overload's first edge values fall into, a bit for each.
// The `fixed` operands keep the values that they have in `item`.
unsigned reachable_domains(const Overload& overload, OperandMask fixed = 0, Item item = {});
inline constexpr unsigned kOnlyDefined = 1U << static_cast<int>(Domain::defined);

}  // namespace gauntlet
