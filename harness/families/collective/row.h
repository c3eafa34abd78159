#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "families/collective/call_group.h"
#include "families/collective/inputs.h"
#include "kit/shapes.h"
#include "model/case.h"

namespace gauntlet::collective {

// One call by one call group. The arrays go by rank.
struct Call {
  Type type;
  Standing standing;
  std::vector<bool> active;
  std::vector<uint64_t> x;  // The lanes of each item's operand, side by side.
  std::vector<uint32_t> a;

  size_t size() const { return active.size(); }
  uint64_t operand(size_t rank, int lane = 0) const { return x[rank * type.width + lane]; }
};

// The bits of one lane of a result, unless the specification leaves them undefined.
using Outcome = std::optional<uint64_t>;

// The lanes of each item's result, side by side. Those of inactive items are not looked at.
using Reference = std::function<std::vector<Outcome>(const Call&)>;

// What the integer argument `a` is chosen from.
struct Choice {
  size_t position;  // An active rank, and the same for the whole call group.
  size_t turn;
  size_t rank;
  size_t size;
  size_t max_size;
  Random& random;
};

enum class Scope : uint8_t { work_group, sub_group };

enum class Meaning : uint8_t {
  bits,
  number,  // A zero may have either sign.
  truth,   // Anything but zero is true.
};

// The local memory `near` and the global memory `far` hold a T for each work-item of the group.
enum class Memory : uint8_t { none, local_argument, local_array };

// Which of a row's cases come before the exhaustive level.
struct Sampling {
  size_t stride = 1;                // One in so many of the shapes, situations and vector types runs by default.
  Level every_type = Level::quick;  // The level at which each scalar type has a case.
  Level first_case = Level::quick;
  std::string_view first_shape;  // In which each type runs first. By default they take turns.
};

// A result that the specification's words rule out, and that Khronos accepts. It gives a warning.
struct Concession {
  Outcome (*result)(const Call&) = [](const Call&) { return Outcome{}; };
  const char* warning = nullptr;
};

// Types that run in the plain situation only.
struct ExtraTypes {
  std::vector<Type> types;
  Features features;
  bool may_be_refused = false;
};

// Where a driver need not give the reference's result.
struct Leeway {
  Outcome (*other_first_result)(Scalar) = nullptr;  // What rank 0 may give instead.
  Concession concession;
  bool may_be_undefined = false;
};

// What only the function of a sub-group has.
struct OfSubGroup {
  bool may_diverge = false;        // Some of its items may stay out of the call.
  bool sees_active_items = false;  // And the result depends on which do.
  bool checks_regular_mapping = false;
  size_t least_max_size = 1;  // The case is skipped unless the maximum sub-group size is within these.
  size_t most_max_size = SIZE_MAX;
};

// A function that the work-items of a work-group or a sub-group call together.
struct Row {
  std::string name;
  std::string variant;
  Release since;
  Rule rule;
  Scope scope = Scope::work_group;
  // Statements that set `r` from `x` and `a`. They may use the types T and R, and the work-group's `rank` and `size`.
  std::string source;
  std::string summary;  // Stands for a long source in reports.
  Needs needs;
  std::vector<Type> types;
  ExtraTypes extra;
  std::optional<Type> result;  // If it is not the operand's type.
  Meaning meaning = Meaning::bits;
  const Inputs* inputs = &kDistinct;
  uint32_t (*argument)(const Choice&) = nullptr;
  Reference reference;
  Leeway leeway;
  Memory memory = Memory::none;
  OfSubGroup sub_group;
  bool (*takes)(const Shape&) = [](const Shape&) { return true; };
  Sampling sampling;
};

using Rows = std::vector<Row>;

template <typename Item>
std::vector<Item> operator+(std::vector<Item> left, const std::vector<Item>& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

inline std::vector<Type> scalars(std::initializer_list<Scalar> elements) {
  std::vector<Type> types(elements.size());
  std::ranges::transform(elements, types.begin(), [](Scalar element) { return Type{element}; });
  return types;
}

inline std::vector<Type> narrow_types() { return scalars({Scalar::i8, Scalar::u8, Scalar::i16, Scalar::u16}); }
inline std::vector<Type> core_types() {
  return scalars({Scalar::i32, Scalar::u32, Scalar::i64, Scalar::u64, Scalar::f32, Scalar::f64, Scalar::f16});
}

}  // namespace gauntlet::collective
