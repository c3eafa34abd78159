#pragma once

#include "families/hunt/kinds.h"
#include "model/catalogue.h"

namespace gauntlet {

// The rows of the integer areas.
const hunt::Repertoire& hunt_repertoire();

// Of all areas, of piglit's files or of a hunt.
Catalogue catalogue_of(const CatalogueSpec& spec);

}  // namespace gauntlet
