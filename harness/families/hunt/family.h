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
// A program is generated when it is first asked for.
Catalogue catalogue_of(const Repertoire& repertoire, const CatalogueSpec& spec);

}  // namespace gauntlet::hunt
