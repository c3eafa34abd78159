#pragma once

#include "families/program/kernel.h"
#include "families/program/vocabulary.h"

namespace gauntlet::program {

// Which of some programs failed, and where it first did.
struct Sighting {
  size_t candidate = 0;
  size_t item = 0;
  int lane = 0;
};

// Runs the candidates in order, and gives the first that still fails.
using Oracle = std::function<std::optional<Sighting>(std::span<const Answered> candidates)>;

// Takes simpler programs for as long as one fails. Every candidate is valid, is defined, and stores something.
// Gives the simplest, and then a few from ever further back on the way, in case a failure there came by chance.
std::vector<Answered> simplified(const Vocabulary& vocabulary, Answered failing, Sighting where,
                                 const Oracle& first_failing);

}  // namespace gauntlet::program
