#pragma once

#include <string>
#include <vector>

#include "model/family.h"

namespace gauntlet {

// Code that would be a kernel by itself, but is a function, since a kernel costs some drivers far more.
struct Routine {
  Kernel kernel;                // Emitted with EmitOptions::is_routine.
  std::vector<size_t> members;  // The places of its cases among those of all routines.
};

// Each launch calls one of the routines, so a fault that spoils a function spoils no other. They must have the same
// parameters.
Kernel kernel_of_routines(const std::string& name, std::vector<Routine> routines);

}  // namespace gauntlet
