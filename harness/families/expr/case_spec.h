#pragma once

#include <vector>

#include "families/expr/situations.h"

namespace gauntlet {

// What a case is made from.
struct CaseSpec {
  const Overload& overload;
  const Situation& situation;
  Amount amount = situation.amount == Amount::full && overload.operation->thinning > 1 && overload.type.width > 2
                      ? Amount::sample
                      : situation.amount;

  // The operands that have the situation's origin, if that is this one.
  OperandMask from(Origin origin) const { return situation.origin == origin ? situation.operands(overload.arity) : 0; }
  OperandMask from_memory() const {
    return overload.all_operands() & ~(from(Origin::argument) | from(Origin::literal) | from(Origin::work_item));
  }
  // An expression of constants is folded early, and costs the rest of the compiler nothing.
  bool is_folded() const { return from(Origin::literal) == overload.all_operands(); }
  OperandMask narrowed() const { return situation.range ? narrowed_operands(overload, *situation.range) : 0; }

  Variant variant() const;

  // An operand's type in memory. A sign-extended one is really loaded narrow, where there is such a type.
  Type stored_type(size_t operand) const;

  // How many times the case's items are run: more than once to try several kernel arguments.
  size_t rounds() const;
  size_t items() const { return item_count(overload, amount); }
};

// One evaluation of a case's expression in a kernel, with an output of its own.
struct SlotPlan {
  const Use* use = nullptr;
  // For literal operands: the arguments of InputStream::constants().
  size_t first_constant = 0;
  size_t constant_stride = 0;
};

std::vector<SlotPlan> plan_slots(const CaseSpec& spec);

Type output_type(const CaseSpec& spec, const SlotPlan& slot);

// An operand that comes from the work-item's id is this part of it, plus the lane's number. That fits the result too.
size_t id_mask(const Overload& overload);

}  // namespace gauntlet
