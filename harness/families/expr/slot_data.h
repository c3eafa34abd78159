#pragma once

#include "families/expr/real_results.h"
#include "families/expr/slot.h"

namespace gauntlet {

// Makes a slot's inputs and expected values, launch after launch.
class SlotData {
 public:
  SlotData(const PlacedSlot& slot, uint64_t seed, const FloatEnvironment& environment, bool is_brief);

  // Adds its inputs, arguments and expectation for the case's items from `first_item` on. Calls go in order.
  void add_to(Launch& launch, size_t round, size_t first_item);

 private:
  void deal_items(Launch& launch, size_t first_item, Expectation& expectation) const;
  void make_items(Launch& launch, size_t first_item, Expectation& expectation);
  std::span<const Evaluation> next_item(std::span<Item> turns, size_t index);
  void avoid_denormals();
  void store_operands(Launch& launch, size_t id, size_t index) const;
  void store_results(std::span<const Evaluation> results, size_t id, Expectation& expectation) const;
  void store_real_results(size_t id, Expectation& expectation);
  const RealResult& real_result_in(int lane);

  const PlacedSlot& slot_;
  const CaseSpec& spec_ = slot_.spec;
  FloatEnvironment environment_;
  bool is_brief_;
  InputStream inputs_;
  Item item_ = slot_.literals();  // Its literal operands stay, and its arguments stay for a round.
  // These are asked for at every item.
  Type output_ = slot_.output();
  OperandMask from_memory_ = spec_.from_memory();
  OperandMask narrowed_ = spec_.narrowed();
  std::array<Type, kMaxOperands> stored_;
  // Edge values come by in every lane, and literals in every item.
  std::map<std::array<Wide, 3>, RealResult> real_results_;
  RealResult last_result_;
};

// `fixed` has the operands that are the same for all work-items.
Provenance provenance_of(const PlacedSlot& slot, const Item& fixed, const Launch& launch, size_t id, int lane);

}  // namespace gauntlet
