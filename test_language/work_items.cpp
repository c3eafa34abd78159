// The work-item functions, each under its own name.
#include "base/text.h"
#include "families/program/outline.h"
#include "kit/builds.h"
#include "test_language/rows.h"

namespace gauntlet::language {
namespace {

constexpr Rule kQueryRule{"work-item-functions",
                          "The work-item functions describe the launch. For a dimension that it does not have, a size "
                          "is 1 and an id or an offset is 0."};
constexpr Rule kRequiredSizeRule{"table-subgroup-work-item-functions",
                                 "With cl_intel_required_subgroup_size, the largest sub-group has the required size, "
                                 "and the queries agree with each other."};

// Where the dimension comes from, and what is around the call.
struct Asking {
  std::string_view name;
  bool is_literal = true;
  bool is_past_third = false;
  bool is_in_function = false;
  bool requires_size = false;
  Build build;
};

constexpr auto kAskings = std::to_array<Asking>({
    {.name = "literal"},
    {.name = "variable", .is_literal = false},
    {.name = "literal_past_third", .is_past_third = true},
    {.name = "variable_past_third", .is_literal = false, .is_past_third = true},
    {.name = "function", .is_in_function = true},
    {.name = "required_size", .requires_size = true},
    {.name = "required_size_variable", .is_literal = false, .requires_size = true},
    {.name = kOptDisable.name, .build = kOptDisable.build},
});

void write_queries(Writer& w, const WorkItemQuery& function, const Asking& asking) {
  const std::vector<uint32_t> dimensions =
      asking.is_past_third ? std::vector<uint32_t>{3, 4, UINT32_MAX} : std::vector<uint32_t>{0, 1, 2};
  w.tree().requires_group_size = asking.requires_size;
  Node body = w.collect([&] {
    if (!function.past_the_last) {
      return w.store(query(function));
    }
    for (size_t turn = 0; turn < dimensions.size(); ++turn) {
      // The first is uniform, and the others differ between work-items.
      w.store(query(function, {asking.is_literal ? uint_literal(dimensions[turn])
                                                 : w.table(turn == 0 ? Variable::Owner::nobody : Variable::Owner::item,
                                                           [&](size_t item) {
                                                             return dimensions[(item + turn) % dimensions.size()];
                                                           })}));
    }
  });
  w.add(asking.is_in_function ? outlined(w.tree(), {.body = std::move(body), .hint = &kNoInline}) : std::move(body));
}

Range range_of(const Shape& shape) {
  return fitted_range(shape, {{kMostInGroup, kMostInGroup, kMostInGroup}, kMostInGroup, 1024});
}

// By default each way of asking runs in the two richest shapes, and in a sample of the others.
void add_queries(const WorkItemQuery& function, Recipes& recipes) {
  for (const Asking& asking : kAskings) {
    for (const Shape& shape : shapes()) {
      const bool applies = (function.past_the_last || (asking.is_literal && !asking.is_past_third)) &&
                           !(asking.requires_size && shape.is_ragged());
      if (applies && std::ranges::max(shape.local) <= kMostInGroup) {
        const bool is_rich = shape.name == "offset_box" || (shape.name == "ragged_box" && asking.name == "literal");
        Recipe& recipe =
            recipes.emplace_back(Recipe{sampled_case(function.name, kQueryRule, kUint,
                                                     formatted("{}.{}", asking.name, shape.name), is_rich ? 1 : 12),
                                        [&](Writer& w) { write_queries(w, function, asking); }, range_of(shape)});
        recipe.one.build = asking.build;
        // A compiler expands the work-item functions itself only if all their dimensions are literals.
        recipe.one.fusing.alters_program = !asking.is_literal;
        recipe.one.since = std::max(kFirstRelease, shape.since);
      }
    }
  }
}

// The driver chooses the sub-groups even so. The launch checks their largest size, and that they are numbered without
// gaps.
void add_required_sub_group_sizes(const WorkItemQuery& function, Recipes& recipes) {
  for (const size_t size : {4, 8, 16, 32}) {
    for (const std::string_view shape : {"size64", "size33", "odd", "plane"}) {
      recipes.push_back(
          {sampled_case(function.name, kRequiredSizeRule, kUint, formatted("required{}.{}", size, shape), 1),
           [=, &function](Writer& w) {
             w.tree().required_sub_group_size = size;
             w.store(query(function));
           },
           range_of(shape_named(shape))});
    }
  }
}

}  // namespace

Recipes work_item_recipes() {
  Recipes recipes;
  for (const WorkItemQuery& function : work_item_functions()) {
    if (!function.needs.features.has(Feature::sub_groups)) {
      add_queries(function, recipes);
    }
  }
  add_required_sub_group_sizes(work_item_function("get_num_sub_groups"), recipes);
  return recipes;
}

}  // namespace gauntlet::language
