#pragma once

#include "families/expr/operation.h"

// Each function is the rows of one file.
namespace gauntlet::builtins_int {

using enum Scalar;

Operations arithmetic_rows();
Operations multiply_rows();
Operations bit_rows();
Operations bitfield_rows();
Operations choice_rows();
Operations conversion_rows();
Operations dot_rows();

}  // namespace gauntlet::builtins_int
