#pragma once

#include <algorithm>
#include <bit>

#include "kit/sweep.h"

namespace gauntlet {

// How many work-items it takes to meet all of a sweep's inputs.
uint64_t items_of(const Sweep& sweep);

// Whether the operands of lane i ^ j are those of lane i xor those of lane j.
bool is_linear(const Sweep& sweep);

// The operands of one stored lane of a linear sweep.
template <typename Number>
std::array<Number, 4> keys_of(const Sweep& sweep, uint64_t lane);

// Takes the keys of a linear sweep from one block to the next, in a fraction of the time of keys_of.
template <typename Number>
class KeySteps {
 public:
  explicit KeySteps(const Sweep& sweep) {
    for (size_t carries = 0; is_linear(sweep) && carries < steps_.size(); ++carries) {
      steps_[carries] = keys_of<Number>(sweep, ((uint64_t{2} << carries) - 1) * kBlockLanes);
    }
  }

  // The keys are those of `first_lane`.
  void advance(std::array<Number, 4>& keys, uint64_t first_lane) const {
    std::ranges::transform(keys, steps_[std::countr_one(first_lane / kBlockLanes)], keys.begin(), std::bit_xor());
  }

 private:
  std::array<std::array<Number, 4>, 32> steps_{};  // By the carries that adding 1 to a block's number takes.
};

// Sets the operands of a block of stored lanes.
template <typename Number>
void make_operands(const Sweep& sweep, uint64_t first_lane, Tuples<Number>& tuples);

}  // namespace gauntlet
