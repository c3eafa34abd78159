#pragma once

#include "families/memory/row.h"

namespace gauntlet::store {

using namespace memory;

Rows plain_rows();   // Loads and stores of whole elements through a pointer.
Rows part_rows();    // Lanes, swizzles and members of structs.
Rows vector_rows();  // vloadN, vstoreN and their half forms.
Rows copy_rows();    // Async copies and prefetch.

}  // namespace gauntlet::store
