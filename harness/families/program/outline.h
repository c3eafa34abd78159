#pragma once

#include "families/program/tree.h"

namespace gauntlet::program {

// Changes how a function reaches what its caller has. It may make a pointer const only if `is_written` is false.
using Qualify = std::function<void(Access&, bool is_written)>;

// Makes a function of a block, and gives its call. The variables from outside that the block only reads become
// parameters, and the others are passed by pointers.
Node outlined(
    Tree& tree, Function function, const Qualify& qualify = [](Access&, bool) {});

}  // namespace gauntlet::program
