#include "expr/recipe.h"

#include "base/bytes.h"

namespace gauntlet {
namespace {

constexpr size_t kArgumentRounds = 32;
constexpr size_t kMostMixedVectors = 4;
constexpr size_t kTuplesPerSplat = 5;
constexpr size_t kMostSplats = 10;

// Scalars get a slot for each tuple of constants. Vectors hold a tuple in each lane; and since compilers treat a vector
// of one repeated constant apart, some tuples come again as such.
std::vector<SlotPlan> plan_literal_slots(const Recipe& recipe) {
  const OperandMask literals = recipe.from(Origin::literal);
  const size_t tuples = constant_tuples(recipe.overload, literals);
  size_t width = 1;
  for (size_t operand = 0; operand < recipe.overload.arity; ++operand) {
    width = std::max<size_t>(width, contains(literals, operand) ? recipe.overload.operands[operand].width : 1);
  }
  std::vector<SlotPlan> slots;
  const size_t mixed = round_up(tuples, width) / width;
  const size_t step = width == 1 ? recipe.situation.literal_step : 1;
  for (size_t slot = 0; slot < (width == 1 ? mixed : std::min(mixed, kMostMixedVectors)); slot += step) {
    slots.push_back({.first_constant = slot * width, .constant_stride = 1});
  }
  if (width > 1 && recipe.from_memory() != 0) {
    const size_t stride = std::max(kTuplesPerSplat, tuples / kMostSplats | 1);
    for (size_t tuple = width % stride; tuple < tuples; tuple += stride) {
      slots.push_back({.first_constant = tuple});
    }
  }
  return slots;
}

}  // namespace

std::string Recipe::variant() const {
  std::string name = overload.operation->variant;
  for (const std::string_view part : {overload.form->name, situation.name}) {
    name.append(name.empty() || part.empty() ? "" : ".").append(part);
  }
  return name.empty() ? std::string(kBufferVariant) : name;
}

Type Recipe::stored_type(size_t operand) const {
  const Type type = overload.operands[operand];
  const bool is_loaded_narrow =
      contains(narrowed(), operand) && situation.range->with_sign && situation.range->bits != 24;
  return is_loaded_narrow ? type.with(integer_of(situation.range->bits, true)) : type;
}

size_t Recipe::rounds() const { return situation.origin == Origin::argument ? kArgumentRounds : 1; }

std::vector<SlotPlan> plan_slots(const Recipe& recipe) {
  if (recipe.situation.origin == Origin::literal) {
    return plan_literal_slots(recipe);
  }
  std::vector<SlotPlan> slots;
  for (const Use& use : recipe.situation.uses) {
    if (use.applies(recipe.overload)) {
      slots.push_back({.use = &use});
    }
  }
  return slots.empty() ? std::vector<SlotPlan>(1) : slots;
}

Type output_type(const Recipe& recipe, const SlotPlan& slot) {
  return slot.use != nullptr ? slot.use->type(recipe.overload.result) : recipe.overload.result;
}

size_t id_mask(const Overload& overload) {
  return bits_of(overload.operands[0].element) == 8 || bits_of(overload.result.element) == 8 ? 63 : 8191;
}

}  // namespace gauntlet
