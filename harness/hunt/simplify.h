#pragma once

#include <functional>
#include <span>

#include "hunt/tree.h"

namespace gauntlet::hunt {

// A program that fails, and where it first does.
struct Witness {
  Tree tree;
  size_t item = 0;
  int lane = 0;
};

// Runs the candidates in order, and gives the first that still fails.
using Oracle = std::function<std::optional<Witness>(std::span<const Tree> candidates)>;

// Takes simpler programs for as long as one fails. Every candidate is defined for its inputs.
Witness simplified(Witness witness, const Oracle& first_failing);

}  // namespace gauntlet::hunt
