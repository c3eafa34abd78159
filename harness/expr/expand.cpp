#include "expr/expand.h"

#include "base/bytes.h"
#include "expr/emit.h"

namespace gauntlet {
namespace {

// Room in a kernel's parameters for its two pointers.
constexpr uint32_t kPointerBytes = 16;

Needs needs_of(const Recipe& recipe, std::span<const SlotPlan> slots) {
  Needs needs = recipe.overload.needs;
  for (const SlotPlan& slot : slots) {
    needs.features |= features_for(output_type(recipe, slot).element);
  }
  for (size_t operand = 0; operand < recipe.overload.arity; ++operand) {
    const Type type = recipe.overload.operands[operand];
    if (contains(recipe.from(Origin::argument), operand)) {
      needs.parameter_bytes += 2 * type.bytes();  // Aligning it may take as much again.
    }
    if (recipe.situation.input_space == "constant") {
      needs.constant_bytes += round_up(type.bytes(), kGuardBytes);
    }
  }
  needs.parameter_bytes += needs.parameter_bytes != 0 ? kPointerBytes : 0;
  return needs;
}

uint32_t slot_cost(const Recipe& recipe) {
  if (recipe.is_folded()) {
    return kExpressionCost / 4;
  }
  return recipe.situation.origin == Origin::literal ? kExpressionCost / 2 : kExpressionCost;  // It shares loads.
}

class ExpressionFamily : public Family {
 public:
  explicit ExpressionFamily(Operations rows) : rows_(std::move(rows)) {
    for (const Operation& row : rows_) {
      for (const Scalar element : row.types) {
        add_cases(row, element);
      }
    }
  }

  size_t size() const override { return entries_.size(); }

  Case describe(size_t index) const override {
    const Recipe recipe = recipe_of(index);
    const Operation& row = *recipe.overload.operation;
    const std::vector<SlotPlan> slots = plan_slots(recipe);
    const bool is_sweep = recipe.situation.sweeping != Sweeping::none;
    const auto parts = static_cast<uint32_t>(slots.size());
    return {.test = row.name,
            .type = recipe.overload.type,
            .variant = recipe.variant(),
            .level = entries_[index].level,
            .rule = recipe.situation.rule.value_or(row.rule),
            .needs = needs_of(recipe, slots),
            .build = recipe.situation.build,
            .advisory = recipe.situation.is_advisory,
            .fusion_key = is_sweep ? 0 : fusion_key(recipe),
            .cost = is_sweep ? kLongCaseCost : parts * slot_cost(recipe),
            .hinders_vectorising =
                row.hinders_vectorising && !recipe.overload.type.is_vector() && !recipe.is_folded() && !is_sweep,
            .parts = parts};
  }

  Outline outline(size_t index) const override {
    return {overloads_[entries_[index].overload].operation->name, entries_[index].level};
  }

  Kernel emit(const KernelRequest& request) const override {
    std::vector<Recipe> recipes;
    recipes.reserve(request.members.size());
    for (const size_t member : request.members) {
      Recipe& recipe = recipes.emplace_back(recipe_of(member));
      recipe.amount = request.focus.is_brief ? Amount::few : recipe.amount;
    }
    if (recipes.front().situation.sweeping != Sweeping::none) {
      return emit_sweep(sweep_of(recipes.front().overload, request.seed), request);
    }
    return emit_expressions(recipes, request);
  }

 private:
  struct Entry {
    uint32_t overload;
    uint8_t situation;
    Level level;
  };

  Recipe recipe_of(size_t index) const {
    return {overloads_[entries_[index].overload], situations()[entries_[index].situation]};
  }

  void add_cases(const Operation& row, Scalar element) {
    const size_t first = overloads_.size();
    std::vector<unsigned> domains;
    for (const Overload& overload : overloads_of(row, element)) {
      // The domain is the same for all vectors of a form.
      const bool is_like_last =
          !domains.empty() && overloads_.back().form == overload.form && overloads_.back().type.is_vector();
      domains.push_back(is_like_last ? domains.back() : reachable_domains(overload));
      overloads_.push_back(overload);
    }
    for (size_t situation = 0; situation < situations().size(); ++situation) {
      const size_t first_entry = entries_.size();
      for (size_t overload = first; overload < overloads_.size(); ++overload) {
        if (applies(situations()[situation], overloads_[overload], domains[overload - first])) {
          entries_.push_back({static_cast<uint32_t>(overload), static_cast<uint8_t>(situation), Level::exhaustive});
        }
      }
      assign_levels(std::span(entries_).subspan(first_entry), element);
    }
  }

  // The entries are one row, element type and situation, over the forms and widths. Element types take turns to have a
  // vector overload, of either sign, and the choice of that moves along too. So the tests of an area together meet
  // every width in every situation.
  void assign_levels(std::span<Entry> entries, Scalar element) const {
    for (size_t index = 0; index < entries.size(); ++index) {
      Entry& entry = entries[index];
      const Situation& situation = situations()[entry.situation];
      const Operation& row = *overloads_[entry.overload].operation;
      const size_t start = fixed_hash(row.name) % 1000 + entry.situation;
      const size_t place = std::ranges::find(row.types, element) - row.types.begin();
      const size_t turn = fixed_hash(situation.name, start) % 1000 + (place ^ (place / 4));
      const bool has_vector = turn % std::min(situation.vector_period, row.types.size()) == 0;
      const bool is_chosen =
          index == 0 || (has_vector && index == 1 + (start + static_cast<size_t>(element)) % (entries.size() - 1));
      if (entry.situation == 0) {
        entry.level = row.is_minor ? Level::standard : Level::quick;
      } else if (is_chosen && !row.is_minor && situation.sweeping == Sweeping::none) {
        entry.level = Level::standard;
      }
    }
  }

  Operations rows_;
  std::vector<Overload> overloads_;
  std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<Family> expression_family(Operations rows) {
  return std::make_unique<ExpressionFamily>(std::move(rows));
}

}  // namespace gauntlet
