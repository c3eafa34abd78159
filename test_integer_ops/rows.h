#pragma once

#include "expr/operation.h"

// Each function is the rows of one file.
namespace gauntlet::integer_ops {

using enum Scalar;

// + - * / % & | ^ << >>: those that have a compound assignment.
Operations arithmetic_rows();
Operations logic_rows();

}  // namespace gauntlet::integer_ops
