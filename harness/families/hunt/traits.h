#pragma once

#include <set>
#include <span>
#include <string>

#include "families/program/tree.h"

namespace gauntlet::hunt {

// What a program has in it, in words such as "mad_sat/int", "mad_sat/int/literal" and "for". A program that has all
// the traits of a reduced failure is likely to have its fault.
using Traits = std::set<std::string>;

// An operation has them under its element type, under its name alone, and under its rule, which its kin share.
Traits traits_of(const program::Tree& tree);
// Those that are likely to matter in a small program that fails.
Traits traits_of_fault(const program::Tree& tree);
// Those of a program that would meet the fault of a case of the areas.
Traits traits_of(const Case& one);

// One fault shows with many types, and through many operations that use its result. So once three failures have a kind
// of operation in common, the fault is taken to be in what they all have. Otherwise this gives `latest`.
Traits generalised(const Traits& latest, std::span<const Traits> earlier);

// What kind of code a node is, such as "for" and "union". Empty for an operation, and for what any program has.
std::string_view structure_name(const program::Tree& tree, const program::Node& node);

// Such as "abs(int), shr(uint)" and "barrier, if, return".
std::string summary_of(const program::Tree& tree);

}  // namespace gauntlet::hunt
