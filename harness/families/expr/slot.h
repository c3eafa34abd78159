#pragma once

#include <map>
#include <string>

#include "families/expr/case_spec.h"
#include "families/expr/literal_groups.h"
#include "families/expr/tuple_table.h"
#include "kit/kernel_builder.h"

namespace gauntlet {

// One evaluation of an expression in a kernel, with an output of its own. A case has one for each of its parts.
struct Slot {
  CaseSpec spec;
  SlotPlan plan;
  size_t member;
  size_t part;
  std::shared_ptr<const LiteralGroup> group;  // If it has literals.
  std::shared_ptr<TupleTable> table;          // If its inputs are worked out once for all widths.

  Type output() const { return output_type(spec, plan); }
  Item literals() const { return group ? group->literals[part - group->first_part] : Item{}; }
};

// One array in a kernel's buffers.
struct Place {
  size_t buffer = 0;
  size_t offset = 0;
  std::string pointer;          // In the source, to the start of the buffer.
  std::optional<size_t> first;  // If the buffer is shared: the array's first element, counted from there.

  std::string element(std::string_view index) const;
};

// The slots of a LiteralGroup load their inputs once, into variables.
enum class Loads : uint8_t { own, for_group, from_group };

struct PlacedSlot : Slot {
  size_t items = 0;  // Of a launch.
  bool is_plain = false;
  Loads loads = Loads::own;
  Place output_place;
  std::array<Place, kMaxOperands> input_places;
};

// How the arrays of a kernel's slots lie in its buffers, for one number of work-items in a launch. In a plain kernel
// each has a buffer of its own. Otherwise all outputs share the first buffer, and all inputs the second.
class Layout {
 public:
  Layout(size_t items, bool is_plain, std::string_view input_space)
      : items_(items), is_plain_(is_plain), input_space_(input_space) {}

  // The suffix sets its names apart from other slots'.
  PlacedSlot place(const Slot& slot, std::string_view suffix);
  Place place_output(Type type, std::string_view suffix = {});

  size_t items() const { return items_; }
  size_t output_bytes() const { return outputs_.size(); }
  size_t input_bytes() const { return input_bytes_; }

  // Of the buffers, and with no data in them.
  std::vector<Parameter> parameters() const;
  Launch empty_launch(const Range& range) const;

 private:
  Place place_input(Type type, const std::string& name);
  Place own_buffer(Type type, Parameter parameter);

  size_t items_;
  bool is_plain_;
  std::string_view input_space_;
  Arena outputs_;
  size_t input_bytes_ = 0;
  std::vector<std::pair<Type, Parameter>> own_buffers_;
  std::map<const LiteralGroup*, std::array<Place, kMaxOperands>> inputs_of_groups_;
};

}  // namespace gauntlet
