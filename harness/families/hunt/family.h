#pragma once

#include "families/hunt/generate.h"
#include "model/catalogue.h"

namespace gauntlet::hunt {

// Program `number` of a seed is the case hunt/seedS/NUMBER.
struct ProgramId {
  uint64_t seed;
  uint64_t number;

  std::string name() const;
};

// What a worker needs to generate the same programs.
CatalogueSpec spec_of(std::span<const ProgramId> programs);
Catalogue catalogue_of(const Vocabulary& vocabulary, const CatalogueSpec& spec);

// Programs that are there already. Each case is one of them, under the name that goes with it.
Catalogue catalogue_of(std::span<const ProgramId> programs, std::vector<Tree> trees, CatalogueSpec spec = {});

}  // namespace gauntlet::hunt
