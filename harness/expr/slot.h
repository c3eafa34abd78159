#pragma once

#include <string>

#include "expr/recipe.h"
#include "model/launch.h"

namespace gauntlet {

// The kernel's two buffers.
inline constexpr size_t kOutputBuffer = 0;
inline constexpr size_t kInputBuffer = 1;

// How the arrays of a kernel's slots lie in its buffers, for one number of work-items in a launch.
struct Layout {
  size_t items;
  Arena output;
  size_t input_bytes = 0;
};

// One evaluation of an expression in a kernel: its source, and its part of each launch.
class Slot {
 public:
  Slot(const Recipe& recipe, const SlotPlan& plan, size_t member, uint64_t seed);

  // Comes before all the rest.
  void place(Layout& layout);

  // Its additions to the kernel's parameter list, each after a comma.
  std::string parameters() const;
  std::string source() const;

  // Adds its inputs, arguments and expectation for the case's items from `first_item` on. Calls go in order.
  void add_to(Launch& launch, size_t round, size_t first_item);

 private:
  std::string operand_source(size_t operand) const;
  std::string rendered(const Text& text) const;
  std::string expression() const;
  std::string shown_expression() const;
  void fill_item(Launch& launch, size_t id, size_t index, Expectation& expectation);
  void fold_trips(Expectation& expectation) const;
  Wide operand_value(const Launch& launch, size_t operand, size_t id, int lane) const;
  Provenance provenance(const Launch& launch, size_t id, int lane) const;

  Recipe recipe_;
  SlotPlan plan_;
  size_t member_;
  InputStream inputs_;
  Type output_;
  Item item_{};  // Its literal operands stay, and its arguments stay for a round.
  size_t items_ = 0;
  size_t output_offset_ = 0;
  std::array<size_t, kMaxOperands> input_offsets_{};
};

}  // namespace gauntlet
