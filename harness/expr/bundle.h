#pragma once

#include "expr/slot.h"

namespace gauntlet {

// Folded scalars of one case, stored together as the lanes of a vector. A store costs a compiler several times as much
// as the folding does, and no arithmetic is left for it to vectorise.
class Bundle {
 public:
  // From 2 to 16. The last one fills the lanes that are left over.
  explicit Bundle(std::vector<Slot> slots);

  void place(Layout& layout);
  std::string source() const;
  void add_to(Launch& launch) const;

 private:
  const Slot& slot_in(size_t lane) const;
  bool is_inverted(size_t lane) const;

  std::vector<Slot> slots_;
  Type output_;
  size_t items_ = 0;
  Place place_;
};

// Takes the slots that can be bundled out of those of one case.
std::vector<Bundle> take_bundles(std::vector<Slot>& slots);

}  // namespace gauntlet
