#pragma once

#include <map>
#include <string>

#include "expr/literal_groups.h"
#include "expr/recipe.h"
#include "expr/tuple_table.h"
#include "model/launch.h"

namespace gauntlet {

// One array in a kernel's buffers.
struct Place {
  size_t buffer = 0;
  size_t offset = 0;
  std::string pointer;          // In the source, to the start of the buffer.
  std::optional<size_t> first;  // If the buffer is shared: the array's first element, counted from there.

  std::string element(std::string_view index) const;
};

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
  // By group and operand.
  std::map<std::pair<const LiteralGroup*, size_t>, Place> shared_inputs;
};

// A place among the outputs that share a buffer.
Place shared_output(Layout& layout, Type type);

// One evaluation of an expression in a kernel: its source, and its part of each launch.
class Slot {
 public:
  Slot(const Recipe& recipe, const SlotPlan& plan, std::shared_ptr<const LiteralGroup> group, size_t member,
       size_t part, uint64_t seed);

  // Comes before all the rest. The suffix sets its names apart from other slots'.
  void place(Layout& layout, std::string_view suffix);

  // Its additions to the kernel's parameter list, each after a comma.
  std::string parameters() const;
  // The variables that source() needs around it. In a plain kernel it declares its own.
  std::string declarations() const;
  std::string source() const { return shared_loads_ + source(output_place_.element("id")); }

  // Adds its inputs, arguments and expectation for the case's items from `first_item` on. Calls go in order.
  void add_to(Launch& launch, size_t round, size_t first_item);

  // For a Bundle, which stores the result itself, and calls this rather than place().
  void join_bundle(const Layout& layout) { items_ = layout.items; }
  std::string source(const std::string& target) const;
  std::string shown_expression() const;
  Provenance provenance(const Launch& launch, size_t id, int lane) const;
  Wide folded_result() const;
  bool is_folded_scalar() const { return recipe_.is_folded() && !output_.is_vector(); }
  Type output() const { return output_; }
  size_t member() const { return member_; }
  size_t part() const { return part_; }

 private:
  Place plain_place(Layout& layout, std::string_view qualifiers, Type type, const std::string& name) const;
  Place input_place(Layout& layout, size_t operand);
  std::string shared_name(size_t operand) const;
  std::string operand_source(size_t operand) const;
  std::string rendered(const Text& text) const;
  std::string expression() const;
  void deal_items(Launch& launch, size_t first_item, Expectation& expectation) const;
  void make_items(Launch& launch, size_t first_item, Expectation& expectation);
  std::span<const Evaluation> next_item(std::span<Item> turns, size_t index);
  void store_operands(Launch& launch, size_t id, size_t index) const;
  void store_results(std::span<const Evaluation> results, size_t id, Expectation& expectation) const;
  void fold_trips(Expectation& expectation) const;
  Wide operand_value(const Launch& launch, size_t operand, size_t id, int lane) const;

  Recipe recipe_;
  SlotPlan plan_;
  std::shared_ptr<const LiteralGroup> group_;
  size_t member_;
  size_t part_;
  OperandMask from_memory_ = recipe_.from_memory();
  OperandMask narrowed_ = recipe_.narrowed();
  std::array<Type, kMaxOperands> stored_;
  InputStream inputs_;
  std::shared_ptr<TupleTable> table_;  // If set, it takes the place of the stream.
  Type output_;
  Item item_{};  // Its literal operands stay, and its arguments stay for a round.
  size_t items_ = 0;
  std::string suffix_;
  bool is_plain_ = false;
  bool shares_loads_ = false;
  std::string shared_loads_;  // They stand before the first slot of a group.
  Place output_place_;
  std::array<Place, kMaxOperands> input_places_;
};

}  // namespace gauntlet
