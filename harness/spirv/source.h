#pragma once

#include <string>

#include "model/caps.h"

namespace gauntlet::spirv {

// Adds what a driver's own compiler would know, and one that writes SPIR-V does not. Lines keep their numbers.
std::string for_outside_compiler(std::string source, const Capabilities& caps);

}  // namespace gauntlet::spirv
