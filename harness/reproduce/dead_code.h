#pragma once

#include <set>

#include "model/kernel_text.h"
#include "model/launch.h"

// Edits of a kernel that the suite wrote, which keep what it means. They go by its lines, and leave alone whatever they
// do not understand.
namespace gauntlet {

// Takes out the stores to these parameters unless something reads them, and then all that nothing uses.
void remove_dead_code(KernelText& kernel, const std::set<std::string>& unchecked_outputs);

// Spells types out, and leaves out the terms for dimensions and offsets that the launch does not have.
void specialise(KernelText& kernel, const Range& range);

// If the parameter is used only to step over a guard, it no longer does so, and this gives true.
bool remove_guard_step(KernelText& kernel, const std::string& parameter, Type element);

// A parameter that is only copied to a variable takes that variable's place.
void remove_aliases(KernelText& kernel);

bool mentions(std::string_view text, const std::string& name);

}  // namespace gauntlet
