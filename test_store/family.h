#pragma once

#include <memory>

#include "model/family.h"
#include "test_store/row.h"

namespace gauntlet::store {

// A case for each type and space of each row, built in each of a few ways.
std::unique_ptr<Family> memory_family(Rows rows);

}  // namespace gauntlet::store
