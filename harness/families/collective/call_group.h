#pragma once

#include <span>
#include <stdexcept>
#include <vector>

#include "kit/shapes.h"

namespace gauntlet::collective {

// Where a call group stands among the call groups of its work-group.
struct Standing {
  size_t id = 0;
  size_t count = 1;
  size_t enqueued_count = 1;  // In a work-group of the full size.
  size_t max_size = 1;        // Of any call group in the launch.
};

// The work-items that make a call together: a work-group or a sub-group. An item's place in it is its rank.
struct CallGroup {
  size_t group = 0;
  Standing standing;
  std::vector<size_t> items;  // Linear global ids, without the offset, by rank.
};

// In the order of their linear ids.
std::vector<CallGroup> work_groups_of(const Range& range);

// What one work-item says of its sub-group.
struct Membership {
  uint32_t id;
  uint32_t rank;
  uint32_t max_size;
};

// The driver's sub-groups break a rule of the specification.
class BadMapping : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class NoMapping : public BadMapping {
 public:
  using BadMapping::BadMapping;
};

// Throws BadMapping unless the memberships, one for each item, number each group's items without gaps or repeats.
std::vector<CallGroup> sub_groups_of(std::span<const CallGroup> groups, std::span<const Membership> memberships);

// Throws BadMapping unless only last sub-groups are smaller, and work-groups of the full size are divided alike.
void check_regular(std::span<const CallGroup> groups, std::span<const CallGroup> sub_groups,
                   std::span<const Membership> memberships);

}  // namespace gauntlet::collective
