#pragma once

#include <memory>

#include "families/memory/row.h"
#include "model/family.h"

namespace gauntlet::memory {

// A case for each type and space of each row, built in each of a few ways.
std::unique_ptr<Family> memory_family(Rows rows);

}  // namespace gauntlet::memory
