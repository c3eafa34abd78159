#pragma once

#include <optional>
#include <vector>

#include "families/expr/overload.h"

namespace gauntlet::hunt {

// A value for each lane of each work-item.
using Column = std::vector<Wide>;

// One value of a program. Control flow and memory are values too, so a program is evaluated a column at a time.
struct Node {
  enum class Kind : uint8_t {
    literal,
    uniform,  // A kernel argument.
    buffer,
    id,         // Of the work-item, masked to fit every type. It is the local one if `detail` is 1.
    operation,  // A row of an area.
    branch,     // Operands: a condition, the value if that is odd, and the value if not.
    carried,    // A loop's variable. Operand: its first value.
    loop,       // Operands: the count of trips, masked; the carried node; and its next value.
    array,      // Operands: the index read, the index written, the value written, and four elements.
    record,     // Operands: which of two structs is copied, the member of each, and two other members.
    exchange,   // Through local memory. Operand: the value, of the work-item `detail` places further in the group.
  };

  Kind kind;
  Type type;
  std::vector<size_t> operands;  // Earlier nodes. Conditions, counts and indices are scalars.
  std::optional<Overload> overload;
  Column values;  // Of a buffer; of a literal or a uniform, those of one work-item.
  size_t detail = 0;
  bool is_stored = false;

  bool is_leaf() const { return operands.empty(); }
};

inline constexpr Wide kIdMask = 127;
inline constexpr Wide kTripMask = 7;
inline constexpr size_t kArrayLength = 4;

struct Tree {
  size_t items = 1;
  size_t group = 1;
  std::vector<Node> nodes;
};

// Without the nodes that no stored one depends on.
Tree pruned(Tree tree);

// For each node, whether it changes from trip to trip of a loop.
std::vector<bool> loop_bodies(const Tree& tree);

// The nodes that do something: all but leaves and loops' variables.
size_t count_operations(const Tree& tree);

// If not, the program gives the same in smaller groups.
bool depends_on_group(const Tree& tree);

Needs needs_of(const Tree& tree);

}  // namespace gauntlet::hunt
