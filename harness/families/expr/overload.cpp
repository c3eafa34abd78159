#include "families/expr/overload.h"

#include <bit>

namespace gauntlet {

Overload::Overload(const Operation& row, const Form& row_form, Type case_type)
    : operation(&row),
      form(&row_form),
      type(case_type),
      result(row.signature.result(case_type)),
      arity(row.signature.operands.size()),
      needs{row.needs.features | features_for(result.element) | features_for(row.works_in(type).element),
            std::max({row.needs.language, form->language, result.language()})} {
  for (size_t index = 0; index < arity; ++index) {
    Type& operand = operands.at(index) = row.signature.operands[index](type);
    operand.width = contains(form->scalars, index) ? 1 : operand.width;
    const Values kind = index < row.signature.values.size() ? row.signature.values[index] : Values::any;
    values[index] = kind == Values::bit_position ? &value_set(kind, bits_of(type.element), is_signed(operand.element))
                                                 : &value_set(kind, operand.element);
    needs.features |= features_for(operand.element);
    needs.language = std::max(needs.language, operand.language());
    per_lane |= operand.width == result.width ? 1U << index : 0;
  }
}

Overload Overload::first_lane() const {
  Overload narrow = *this;
  narrow.lanes = 1;
  for (Type& operand : narrow.operands) {
    operand.width = 1;
  }
  return narrow;
}

std::vector<Overload> overloads_of(const Operation& row, Scalar element) {
  std::vector<Overload> overloads;
  for (const Form& form : row.forms) {
    for (const int width : row.widths) {
      if (width > 1 || form.scalars == 0) {
        overloads.emplace_back(row, form, Type{element, width});
      }
    }
  }
  return overloads;
}

unsigned reachable_domains(const Overload& overload, OperandMask fixed, Item item) {
  constexpr size_t kEdges = 4;  // Both ends of the range, all ones and zero.
  const int lanes = fixed != 0 ? overload.result.width : 1;
  const OperandMask free = overload.all_operands() & ~fixed;
  unsigned domains = 0;
  for (size_t tuple = 0; tuple < size_t{1} << (2 * std::popcount(free)); ++tuple) {
    for (size_t operand = 0, digits = tuple; operand < overload.arity; ++operand) {
      if (contains(free, operand)) {
        std::fill_n(item[operand].begin(), lanes, overload.values[operand]->edges[digits % kEdges]);
        digits /= kEdges;
      }
    }
    for (int lane = 0; lane < lanes; ++lane) {
      domains |= 1U << static_cast<int>(evaluate(*overload.operation, overload.lane(item, lane)).domain);
    }
  }
  return domains;
}

}  // namespace gauntlet
