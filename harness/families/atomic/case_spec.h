#pragma once

#include "families/atomic/situations.h"
#include "kit/shapes.h"

namespace gauntlet::atomic {

// The lanes that each group has in a case's output, and in local memory. Objects lie in pairs, between other lanes.
inline constexpr size_t kGroupLanes = 98;
constexpr size_t lane_of_object(size_t object) { return 1 + object + object / 2; }
static_assert(lane_of_object(kUsualGroup - 1) + 1 < kGroupLanes);

// Which work-items may share an object.
enum class Reach : uint8_t { item, group, device };

struct CaseSpec {
  const Row& row;
  Scalar type;
  Space space;
  const Form& form;
  const Situation& situation;
  const Shape& shape;

  Scalar bits() const { return bits_type({type}).element; }
  bool stores_results() const { return row.returns() && situation.use != Use::unused; }
  bool has_usual_shape() const;
  Reach reach() const;
  Needs needs() const;
};

// That of the cases whose names have none.
const Shape& usual_shape();

}  // namespace gauntlet::atomic
