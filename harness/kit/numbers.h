#pragma once

#include <compare>
#include <span>
#include <string>
#include <vector>

#include "base/random.h"

// The two kinds of number. A Wide holds an integer's value, and a floating number's bits with the sign extended.
namespace gauntlet {

// A number as a type holds it.
Wide from_real(double value, Scalar scalar);
Wide from_integer(Wide value, Scalar scalar);
// Exact for an integer of up to 53 bits.
double real_value(Wide number, Scalar scalar);

std::partial_ordering order_of(Wide left, Wide right, Scalar scalar);

// As edge_values() has them for integers: the most telling come first. NaN is a quiet one.
std::vector<Wide> floating_edges(Scalar scalar);
Wide random_floating(Random& random, Scalar scalar);

// A constant of exactly this type, in parentheses. A single value stands for every lane.
std::string literal_text(Type type, std::span<const Wide> lanes);
std::string literal_text(Type type, Wide value);

}  // namespace gauntlet
