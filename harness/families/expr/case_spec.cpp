#include "families/expr/case_spec.h"

#include "base/bytes.h"

namespace gauntlet {
namespace {

constexpr size_t kArgumentRounds = 32;
constexpr size_t kMostMixedVectors = 4;
constexpr size_t kTuplesPerSplat = 5;
constexpr size_t kMostSplats = 10;

// Scalars get a slot for each tuple of constants. Vectors hold a tuple in each lane; and since compilers treat a vector
// of one repeated constant apart, some tuples come again as such.
std::vector<SlotPlan> plan_literal_slots(const CaseSpec& spec) {
  const OperandMask literals = spec.from(Origin::literal);
  const size_t tuples = constant_tuples(spec.overload, literals);
  size_t width = 1;
  for (size_t operand = 0; operand < spec.overload.arity; ++operand) {
    width = std::max<size_t>(width, contains(literals, operand) ? spec.overload.operands[operand].width : 1);
  }
  std::vector<SlotPlan> slots;
  const size_t mixed = round_up(tuples, width) / width;
  const size_t step = width == 1 ? spec.situation.literal_step : 1;
  for (size_t slot = 0; slot < (width == 1 ? mixed : std::min(mixed, kMostMixedVectors)); slot += step) {
    slots.push_back({.first_constant = slot * width, .constant_stride = 1});
  }
  if (width > 1 && spec.from_memory() != 0) {
    const size_t stride = std::max(kTuplesPerSplat, tuples / kMostSplats | 1);
    for (size_t tuple = width % stride; tuple < tuples; tuple += stride) {
      slots.push_back({.first_constant = tuple});
    }
  }
  return slots;
}

}  // namespace

Variant CaseSpec::variant() const {
  using enum Variant::Literals;
  return {.row = overload.operation->variant,
          .form = overload.form->name,
          .situation = situation.name,
          .literals = is_folded()                           ? all
                      : situation.origin == Origin::literal ? some
                                                            : none,
          .has_scalar_operand = overload.form->scalars != 0};
}

Type CaseSpec::stored_type(size_t operand) const {
  const Type type = overload.operands[operand];
  const bool is_loaded_narrow =
      contains(narrowed(), operand) && situation.range->with_sign && situation.range->bits != 24;
  return is_loaded_narrow ? type.with(integer_of(situation.range->bits, true)) : type;
}

size_t CaseSpec::rounds() const { return situation.origin == Origin::argument ? kArgumentRounds : 1; }

std::vector<SlotPlan> plan_slots(const CaseSpec& spec) {
  if (spec.situation.origin == Origin::literal) {
    return plan_literal_slots(spec);
  }
  std::vector<SlotPlan> slots;
  for (const Use& use : spec.situation.uses) {
    if (use.applies(spec.overload)) {
      slots.push_back({.use = &use});
    }
  }
  return slots.empty() ? std::vector<SlotPlan>(1) : slots;
}

Type output_type(const CaseSpec& spec, const SlotPlan& slot) {
  return slot.use != nullptr ? slot.use->type(spec.overload.result) : spec.overload.result;
}

size_t id_mask(const Overload& overload) {
  const auto is_small = [](Type type) { return bits_of(type.element) == 8 || type.element == Scalar::f16; };
  return is_small(overload.operands[0]) || is_small(overload.result) || overload.operation->real.is_defined ? 63 : 8191;
}

}  // namespace gauntlet
