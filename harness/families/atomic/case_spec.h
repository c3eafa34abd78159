#pragma once

#include "families/atomic/situations.h"
#include "kit/shapes.h"

namespace gauntlet::atomic {

// Objects lie in pairs, between lanes that no call may touch.
constexpr size_t lane_of_object(size_t object) { return 1 + object + object / 2; }
constexpr size_t lanes_for(size_t objects) { return round_up(lane_of_object(objects - 1) + 2, 2); }

inline constexpr size_t kFewObjects = 5;

// Which work-items may share an object.
enum class Reach : uint8_t { item, group, device };

struct CaseSpec {
  const Row& row;
  Scalar type;
  Space space;
  const Form& form;
  const Situation& situation;
  const Shape& shape;
  size_t group_lanes = lanes_for(kUsualGroup);  // That each group has in the output, and in local memory.

  Scalar bits() const { return bits_type({type}).element; }
  bool stores_results() const { return row.returns() && situation.use != Use::unused; }
  bool has_usual_shape() const;
  Reach reach() const;
  Needs needs() const;
};

// That of the cases whose names have none.
const Shape& usual_shape();

}  // namespace gauntlet::atomic
