#include "test_language/area.h"

#include "test_builtins_int/area.h"
#include "test_integer_ops/area.h"
#include "test_language/rows.h"
#include "test_math/area.h"

namespace gauntlet::language {
namespace {

// The first default case of each test is a plain one.
Recipes with_plain_firsts(Recipes recipes) {
  std::set<std::string_view> seen;
  for (Recipe& recipe : recipes) {
    recipe.one.level =
        recipe.one.level == Level::standard && seen.insert(recipe.one.test).second ? Level::quick : recipe.one.level;
  }
  return recipes;
}

// Idioms are chains already, and the other rows left out are another's spelling or change a vector's width.
Operations plain_rows() {
  Operations rows = concatenated({integer_ops::rows, builtins_int::rows});
  std::erase_if(rows, [](const Operation& row) {
    return row.is_minor || !row.variant.empty() || row.mixes_lanes || row.name.starts_with("idiom_") ||
           row.name.starts_with("dot") || row.name == "promotion" || row.name == "splat" ||
           (has_setup(row) && !row.name.starts_with("short_circuit"));
  });
  return rows;
}

}  // namespace

const Vocabulary& vocabulary() {
  static const Vocabulary all(plain_rows());
  return all;
}

const Vocabulary& floating_vocabulary() {
  static const Vocabulary all(math::exact_rows());
  return all;
}

bool is_conversion(const Operation& row) {
  return row.name.starts_with("convert_") || row.name.starts_with("cast_") || row.name.starts_with("as_");
}

bool has_setup(const Operation& row) { return !row.setup({row.types.front(), row.widths.front()}).empty(); }

Case sampled_case(std::string_view test, Rule rule, Type type, std::string variant, size_t period, Release since) {
  const bool is_default = Turn::of(test, variant, type.name()).is_due(period);
  return {.test = test,
          .type = type,
          .variant = {.program = std::move(variant)},
          .since = since,
          .level = is_default ? Level::standard : Level::exhaustive,
          .rule = rule};
}

void add_area(Catalogue& catalogue) {
  static constexpr auto kLiveFloats =
      std::to_array<Type>({{Scalar::f32}, {Scalar::f64}, {Scalar::f16}, {Scalar::f32, 2}});
  static constexpr auto kLiveIntegers = std::to_array<Type>({kUint, {Scalar::u64}, {Scalar::u16, 2}});
  static constexpr auto kChosenFloats = std::to_array<Type>({{Scalar::f32}, {Scalar::f64}, {Scalar::f16}});
  static constexpr auto kChosenIntegers = std::to_array<Type>({kInt, {Scalar::i64}, {Scalar::i16}, {Scalar::i8}});
  const auto add_recipes = [&](const Vocabulary& (*words)(), std::function<Recipes()> recipes) {
    catalogue.add(
        [words, recipes = std::move(recipes)] { return family_of(words(), enumeration_of(words(), recipes())); });
  };
  catalogue.add([] { return family_of(vocabulary(), flows()); });
  catalogue.add([] { return family_of(vocabulary(), chains()); });
  for (const auto recipes :
       {loop_recipes, function_recipes, struct_recipes, union_recipes, pointer_recipes, work_item_recipes}) {
    add_recipes(vocabulary, [recipes] { return with_plain_firsts(recipes()); });
  }
  catalogue.add([] { return family_of(floating_vocabulary(), floating_chains()); });
  add_recipes(floating_vocabulary, [] { return live_recipes(kLiveFloats); });
  add_recipes(vocabulary, [] { return live_recipes(kLiveIntegers); });
  add_recipes(floating_vocabulary, [] { return choice_recipes(kChosenFloats); });
  add_recipes(vocabulary, [] { return choice_recipes(kChosenIntegers); });
  for (const auto recipes : {lane_recipes, struct_conversion_recipes, chosen_pointer_recipes, range_recipes}) {
    add_recipes(vocabulary, recipes);
  }
}

}  // namespace gauntlet::language
