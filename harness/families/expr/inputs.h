#pragma once

#include <vector>

#include "base/random.h"
#include "families/expr/overload.h"

namespace gauntlet {

// How many inputs a case gets.
enum class Amount : uint8_t {
  full,    // The cross product of many edge values, all values and pairs of 8 bits, and random values.
  sample,  // The cross product of the first edge values, and random values.
  few,     // The same with fewer, for a case that has many expressions or many launches.
  shared,  // As few edge values, and random values enough for a whole LiteralGroup.
};

// A multiple of 64.
size_t item_count(const Overload& overload, Amount amount);

// Makes operands for work-items, all within the operation's domain. Every tuple of edge values that is in the domain
// comes by in every lane; one that is not is repaired.
class InputStream {
 public:
  // `tolerated` is one more domain that inputs may lie in.
  InputStream(const Overload& overload, const ValueSets& values, Domain tolerated, uint64_t seed)
      : overload_(overload),
        values_(values),
        tolerated_(tolerated),
        random_(seed, overload.operation->name, overload.type.element) {}

  // Sets the free operands of the case's item number `index`, and leaves the others. Returns the item's results.
  // All calls have the same `free` and `amount`.
  const std::array<Evaluation, kMaxWidth>& fill(Item& item, OperandMask free, Amount amount, size_t index);

  // The two halves of fill(), for inputs that need no repair.
  void draw(Item& item, OperandMask free, Amount amount, size_t index);
  const std::array<Evaluation, kMaxWidth>& results_of(Item& item);

  // Streams of one case start alike. This sets them apart.
  void skip(size_t draws);

  // An item whose `fixed` operands are worth giving to a compiler as constants: tuple `first` of constant_tuples() in
  // the first lane, and `stride` further in each next lane.
  Item constants(OperandMask fixed, size_t first, size_t stride);

  // After a call of fill(): how many items hold edges, how many after those hold all bytes, and which tuple of edges a
  // lane starts with.
  size_t edge_tuples() const { return edge_tuples_; }
  size_t byte_tuples() const { return byte_items_; }
  size_t edge_turn(size_t lane) const;

 private:
  void plan_edges(OperandMask free, Amount amount);
  void place_edges(Item& item, OperandMask free, uint32_t tuple) const;
  void place_bytes(Item& item, uint32_t index) const;
  void place_random(Item& item, OperandMask free);
  void agree_in_top_bit(Lanes& lanes);
  void move_to_critical_values(Item& item);
  bool repair(Item& item, OperandMask free, int rounds);
  bool repair_lane(Item& item, OperandMask free, int lane);
  Wide replacement(size_t operand);

  const Overload& overload_;
  ValueSets values_;
  Domain tolerated_;
  Random random_;
  std::array<Evaluation, kMaxWidth> results_{};
  // From the first call of fill().
  size_t edge_tuples_ = 0;
  size_t byte_items_ = 0;
  uint32_t items_per_sweep_ = 0;
  std::array<uint32_t, kMaxOperands> edge_counts_{};
  std::array<std::array<uint32_t, kMaxWidth>, kMaxOperands> edge_turns_{};
};

// How many tuples constants() has for these operands: the cross product of their literals, and a few others.
size_t constant_tuples(const Overload& overload, OperandMask fixed);

}  // namespace gauntlet
