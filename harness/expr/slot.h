#pragma once

#include <string>

#include "expr/recipe.h"
#include "model/launch.h"

namespace gauntlet {

// How the arrays of a kernel's slots lie in its buffers, for one number of work-items in a launch.
struct Layout {
  // Unless it is plain, all outputs share the first buffer, and all inputs the second.
  static constexpr size_t kOutputs = 0;
  static constexpr size_t kInputs = 1;

  size_t items;
  bool is_plain;
  Arena outputs;
  size_t input_bytes = 0;
  std::vector<Buffer> plain_buffers;
  std::vector<std::string> plain_parameters;
};

// One evaluation of an expression in a kernel: its source, and its part of each launch.
class Slot {
 public:
  Slot(const Recipe& recipe, const SlotPlan& plan, size_t member, size_t part, uint64_t seed);

  // Comes before all the rest. The suffix sets its names apart from other slots'.
  void place(Layout& layout, std::string_view suffix);

  // Its additions to the kernel's parameter list, each after a comma.
  std::string parameters() const;
  std::string source() const;

  // Adds its inputs, arguments and expectation for the case's items from `first_item` on. Calls go in order.
  void add_to(Launch& launch, size_t round, size_t first_item);

 private:
  struct Place {
    size_t buffer = 0;
    size_t offset = 0;
    std::string array;  // In the source.
  };

  Place plain_place(Layout& layout, std::string_view qualifiers, Type type, const std::string& name) const;
  std::string operand_source(size_t operand) const;
  std::string rendered(const Text& text) const;
  std::string expression() const;
  std::string shown_expression() const;
  void store_operands(Launch& launch, size_t id, size_t index) const;
  void store_results(std::span<const Evaluation> results, size_t id, Expectation& expectation) const;
  void fold_trips(Expectation& expectation) const;
  Wide operand_value(const Launch& launch, size_t operand, size_t id, int lane) const;
  Provenance provenance(const Launch& launch, size_t id, int lane) const;

  Recipe recipe_;
  SlotPlan plan_;
  size_t member_;
  size_t part_;
  OperandMask from_memory_ = recipe_.from_memory();
  OperandMask narrowed_ = recipe_.narrowed();
  std::array<Type, kMaxOperands> stored_;
  InputStream inputs_;
  Type output_;
  Item item_{};  // Its literal operands stay, and its arguments stay for a round.
  size_t items_ = 0;
  std::string suffix_;
  Place output_place_;
  std::array<Place, kMaxOperands> input_places_;
};

}  // namespace gauntlet
