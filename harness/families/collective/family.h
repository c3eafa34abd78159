#pragma once

#include <memory>

#include "families/collective/situations.h"
#include "model/family.h"

namespace gauntlet::collective {

// A case for each row, type and shape, and for each situation in the shapes that host them.
std::unique_ptr<Family> family_of(Rows rows, std::span<const Situation> situation_table = situations(),
                                  std::span<const Shape> shape_table = shapes());

}  // namespace gauntlet::collective
