#pragma once

#include <functional>
#include <span>

#include "families/hunt/tree.h"

namespace gauntlet::hunt {

// A program that fails, and where it first does.
struct FailingTree {
  Tree tree;
  size_t item = 0;
  int lane = 0;
};

// Runs the candidates in order, and gives the first that still fails.
using Oracle = std::function<std::optional<FailingTree>(std::span<const Tree> candidates)>;

// Takes simpler programs for as long as one fails. Every candidate is defined for its inputs.
FailingTree simplified(FailingTree failing, const Oracle& first_failing);

}  // namespace gauntlet::hunt
