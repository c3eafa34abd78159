#pragma once

#include "families/program/tree.h"

namespace gauntlet::program {

// Whether the program's source is valid OpenCL C, in code that is never reached too: names are in scope, types agree,
// and each jump has its target.
bool is_well_formed(const Tree& tree);

}  // namespace gauntlet::program
