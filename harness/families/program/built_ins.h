#pragma once

#include <span>

#include "families/collective/row.h"

// What a program can ask of its device besides the operations of the vocabulary.
namespace gauntlet::program {

// Where a work-item stands in a launch.
struct Position {
  const Range* range = nullptr;
  Extents global{};  // Without the offset.
  size_t item = 0;   // These three are linear.
  size_t rank = 0;
  size_t group = 0;
  collective::Standing sub_group;
  size_t sub_group_rank = 0;

  size_t group_id(size_t axis) const { return global[axis] / range->local[axis]; }
  size_t local_size(size_t axis) const {
    return std::min(range->local[axis], range->global[axis] - group_id(axis) * range->local[axis]);
  }
};

// A work-item function, or a linear index that the printer defines from them.
struct WorkItemQuery {
  std::string_view name;
  size_t (*answer)(const Position&, size_t axis);
  std::optional<size_t> past_the_last;  // Its answer for any other dimension, if it takes one.
  bool gives_size_t = true;
  Needs needs;
  std::string (*definition)(const Range&) = nullptr;
};

extern const WorkItemQuery kItem, kRank, kGroup, kGroupSize;
std::span<const WorkItemQuery> work_item_functions();
const WorkItemQuery& work_item_function(std::string_view name);

// A function that a work-group or a sub-group calls together, on an unsigned scalar.
struct GroupFunction {
  std::string_view name;
  collective::Scope scope;
  collective::Reference reference;
  bool takes_first_id = false;  // As a broadcast does: a 0 for each dimension follows the operand.

  Feature feature() const {
    return scope == collective::Scope::sub_group ? Feature::sub_groups : Feature::work_group_collectives;
  }
};

const GroupFunction& group_function(std::string_view name);

// Words before a function or a loop that do not change its meaning.
struct Hint {
  std::string_view name;
  std::string_view text;
  int language = 100;
  bool may_be_refused = false;  // Every known compiler takes it, but the specification does not ask that.
};

inline constexpr Hint kNoHint{"plain", ""};
inline constexpr Hint kNoInline{"noinline", "__attribute__((noinline)) ", 100, true};
inline constexpr std::array kFunctionHints{kNoHint, kNoInline, Hint{"inline", "static inline ", 120},
                                           Hint{"always_inline", "__attribute__((always_inline)) ", 100, true}};
// A compiler has to pass over a pragma that it does not know.
inline constexpr std::array kLoopHints{kNoHint, Hint{"unroll", "#pragma unroll\n"},
                                       Hint{"unroll4", "#pragma unroll 4\n"},
                                       Hint{"unroll_hint3", "__attribute__((opencl_unroll_hint(3)))\n", 200}};

}  // namespace gauntlet::program
