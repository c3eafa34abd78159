#pragma once

#include "families/program/kernel.h"
#include "families/program/writer.h"
#include "model/catalogue.h"

namespace gauntlet::program {

// Cases that are whole programs. There may be very many, so each is made only when it is asked for.
struct Enumeration {
  size_t size = 0;
  std::function<Outline(size_t)> outline;
  std::function<Case(size_t)> describe;
  std::function<Answered(size_t, uint64_t seed)> write;
};

// Of an object that has those four as member functions.
template <typename Cases>
Enumeration enumeration_of(std::shared_ptr<const Cases> cases) {
  return {cases->size(), std::bind_front(&Cases::outline, cases), std::bind_front(&Cases::describe, cases),
          std::bind_front(&Cases::write, cases)};
}

std::unique_ptr<Family> family_of(const Vocabulary& vocabulary, Enumeration cases);

// The program of a case, if it is one of such a family.
std::optional<Tree> tree_of(const Catalogue& catalogue, CaseId id, uint64_t seed);

// The case with all that follows from its program: its needs, its cost and its leniency. It gets a kernel of its own.
Case completed(Case one, const Tree& tree);
// Lets it share a kernel with programs of the same kind of code, if it can.
void offer_to_share(Case& one, const Tree& tree);

// The program that `write` gives, with inputs for which it is defined. If there are none, as for a literal divisor of
// zero, it is written again with other random numbers.
Answered answered(const Vocabulary& vocabulary, const Case& one, uint64_t seed, const Range& range,
                  const std::function<void(Writer&)>& write);

// A row: one program of a short list.
struct Recipe {
  Case one;
  std::function<void(Writer&)> write;
  Range range = shared_range();
};
using Recipes = std::vector<Recipe>;

Enumeration enumeration_of(const Vocabulary& vocabulary, Recipes recipes);

}  // namespace gauntlet::program
