#pragma once

#include "families/expr/operation.h"

namespace gauntlet::integer_ops {

using enum Scalar;

// + - * / % & | ^ << >>: those that have a compound assignment.
Operations arithmetic_rows();
Operations logic_rows();
Operations assignment_rows();
Operations sequence_rows();
Operations conversion_rows();
Operations mixed_type_rows();
Operations vector_rows();
Operations bit_idiom_rows();
Operations arithmetic_idiom_rows();
Operations array_idiom_rows();
Operations condition_idiom_rows();

}  // namespace gauntlet::integer_ops
