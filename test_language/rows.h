#pragma once

#include "families/program/family.h"
#include "kit/sampling.h"

namespace gauntlet::language {

using namespace program;

inline constexpr Release kFirstRelease{0, 5};
inline constexpr Release kSecondRelease{0, 6};

// The plain operators, built-ins and conversions of the integer areas.
const Vocabulary& vocabulary();
// The floating operations, where they are exact.
const Vocabulary& floating_vocabulary();
// Whether a row converts, and computes nothing.
bool is_conversion(const Operation& row);
// Such a row needs a statement, so nothing can take its result as an operand.
bool has_setup(const Operation& row);

Enumeration flows();
Enumeration chains();
Enumeration floating_chains();
Recipes lane_recipes();
Recipes range_recipes();
Recipes choice_recipes(std::span<const Type> types);
Recipes live_recipes(std::span<const Type> types);
Recipes loop_recipes();
Recipes function_recipes();
Recipes struct_recipes();
Recipes struct_conversion_recipes();
Recipes chosen_pointer_recipes();
Recipes union_recipes();
Recipes pointer_recipes();
Recipes work_item_recipes();

// The default level has one case in so many, by their names, or none if that is 0.
Case sampled_case(std::string_view test, Rule rule, Type type, std::string variant, size_t period,
                  Release since = kFirstRelease);

}  // namespace gauntlet::language
