#pragma once

#include <cstdint>
#include <vector>

#include "model/case.h"

// What makes cases unlike each other. The quick level and the order of a run both follow from it.
namespace gauntlet {

// Each stands for something that the case has in common with others, such as its test at its element type.
using Aspects = std::vector<uint64_t>;

Aspects aspects_of(const Case& one);

// The same for the aspects that are values of the same thing, such as "a test at an element type".
constexpr uint16_t kind_of_aspect(uint64_t aspect) { return static_cast<uint16_t>(aspect); }

}  // namespace gauntlet
