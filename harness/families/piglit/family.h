#pragma once

#include <memory>

#include "families/piglit/load.h"

namespace gauntlet::piglit {

// A case for each [test]; or one for a file that has none, or that is malformed.
std::unique_ptr<Family> family_of(std::vector<Loaded> files);

}  // namespace gauntlet::piglit
