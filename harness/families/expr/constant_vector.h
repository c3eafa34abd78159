#pragma once

#include "families/expr/slot.h"

namespace gauntlet {

// Folded integer scalars of one case, stored together as the lanes of a vector. A store costs a compiler several times
// as much as the folding does, and no arithmetic is left for it to vectorise.
class ConstantVector {
 public:
  // From 2 to 16. The last one fills the lanes that are left over.
  ConstantVector(std::span<const Slot> slots, Layout& layout);

  std::string source() const;
  void add_to(Launch& launch) const;

 private:
  const PlacedSlot& slot_in(size_t lane) const;
  bool is_inverted(size_t lane) const;

  std::vector<PlacedSlot> slots_;
  Type output_;
  Place place_;
};

// Takes those that can share one out of the slots of one case.
std::vector<std::vector<Slot>> take_constant_slots(std::vector<Slot>& slots);

}  // namespace gauntlet
