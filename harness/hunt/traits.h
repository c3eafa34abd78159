#pragma once

#include <set>
#include <string>

#include "hunt/tree.h"

namespace gauntlet::hunt {

// What a program has in it, in words such as "mad_sat/int", "mad_sat/int/literal" and "loop". A program that has all
// the traits of a reduced failure is likely to have its fault.
using Traits = std::set<std::string>;

Traits traits_of(const Tree& tree);
// Those that name no element type, such as "mad_sat/any".
Traits for_any_type(Traits traits);
// Those of a program that would meet the fault of a case of the areas.
Traits traits_of(std::string_view case_name);

// The first operation and its element type.
std::string leading_trait(const Tree& tree);

// Such as "abs(int), shr(uint)".
std::string summary_of(const Tree& tree);

}  // namespace gauntlet::hunt
