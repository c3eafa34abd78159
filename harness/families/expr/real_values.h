#pragma once

#include "base/random.h"
#include "families/expr/operation.h"

// The places where floating operations go wrong, for each kind of operand.
namespace gauntlet {

// The most telling come first.
std::vector<Wide> real_edges(Values kind, Scalar scalar);
Wide random_real(Values kind, Scalar scalar, Random& random);

// Integers that a conversion to a floating type has to round. They may lie beyond their type's range.
std::vector<Wide> rounded_integers(int bits, bool with_sign);
Wide random_rounded_integer(int bits, bool with_sign, Random& random);

}  // namespace gauntlet
