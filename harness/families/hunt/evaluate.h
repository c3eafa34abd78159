#pragma once

#include <optional>
#include <span>

#include "families/hunt/tree.h"

namespace gauntlet::hunt {

// Every operation has to be defined for every work-item, and on every trip that a loop could make, whether or not
// control flow reaches it. So a node may stand wherever its users are.

// The first lane for which an operation is not defined on a work-item's operands; or else the results are set.
std::optional<int> evaluate_item(const Node& node, std::span<const Column* const> operands, size_t item,
                                 Column& results);

// Adds the column of the next node. False if it is not defined. In a loop's body, columns are those of the first trip.
bool evaluate_next(const Tree& tree, std::vector<Column>& columns);

// Nothing if the program is not defined.
std::optional<std::vector<Column>> evaluate(const Tree& tree);

}  // namespace gauntlet::hunt
