#pragma once

#include <span>
#include <string>

#include "base/types.h"

namespace gauntlet::atomic {

// One call, as its result tells of it.
struct Change {
  uint64_t from;
  uint64_t to;
  size_t item;
  size_t call;
  // Of two changes with the same one, that with the lower `call` happens first. It is the work-item, or its group where
  // barriers stand between the calls.
  size_t sequence;
};

// Why no order of an object's changes leads from its initial value to its final one. Empty if one does.
//
// Values are the points of a graph and changes its arrows, so such an order is a path that takes each arrow once.
// The order of a sequence is checked wherever the values tell it, which is unless they come round in a circle.
std::string objection_to(std::span<const Change> changes, uint64_t initial, uint64_t final, Scalar type);

}  // namespace gauntlet::atomic
