#pragma once

#include "families/collective/references.h"

// Each function is the rows of one file.
namespace gauntlet::workgroup {

using namespace collective;

Rows collective_rows();
Rows barrier_rows();

}  // namespace gauntlet::workgroup
