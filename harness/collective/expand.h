#pragma once

#include <memory>

#include "collective/row.h"
#include "model/family.h"

namespace gauntlet::collective {

// A case for each row, type and shape, and for each situation in the shapes that host them.
std::unique_ptr<Family> family_of(Rows rows);

}  // namespace gauntlet::collective
