#pragma once

#include "reproduce/reduce.h"

namespace gauntlet {

// The text of a piglit file that was run on the device, and failed there as the reduction does. Throws Inexpressible.
std::string confirmed_piglit_file(const Reduction& reduction, std::string_view comment, Probe& probe);

// What require_device_extensions can say of the features.
std::vector<std::string> piglit_extensions(Features features);

// Whether it takes more than OpenCL C 1.2 and its extensions.
bool needs_2_0(const Needs& needs);

}  // namespace gauntlet
