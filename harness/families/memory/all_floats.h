#pragma once

#include <memory>

#include "model/family.h"

namespace gauntlet::memory {

// vstore_half of every float, in each width and rounding mode.
std::unique_ptr<Family> all_floats_family();

}  // namespace gauntlet::memory
