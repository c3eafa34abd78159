#pragma once

#include "families/hunt/vocabulary.h"
#include "model/catalogue.h"

namespace gauntlet {

// The rows of the integer areas.
const hunt::Vocabulary& hunt_vocabulary();

// Of all areas, of piglit's files or of a hunt.
Catalogue catalogue_of(const CatalogueSpec& spec);

}  // namespace gauntlet
