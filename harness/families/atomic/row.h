#pragma once

#include <string>
#include <vector>

#include "families/atomic/ordering.h"
#include "model/case.h"

namespace gauntlet::atomic {

// The release that brought this area. What is added later names its own.
inline constexpr Release kFirstRelease{0, 6};

// Of one call, as kit/numbers.h holds numbers.
struct Operands {
  Scalar type;
  Wide r;  // What the object holds.
  Wide a;
  Wide b;
};

// The inputs under which an object keeps changing, however many calls it gets.
enum class Pattern : uint8_t {
  any,
  summable,  // Floating numbers whose sums are exact in any order.
  falling,
  rising,
  clearing,     // Each operand lacks a bit at most.
  setting,      // Each operand has a bit at most.
  near_misses,  // Few values, which differ in one bit. `b` is one of them too.
  choice,       // `b` is 0 or 1.
  truths,       // The object is a flag: any value but 0 is the same.
};

// What an object holds after calls whose order is not known.
enum class Ending : uint8_t { same_in_any_order, last_wins, first_match_wins };

// What a call does to its object.
struct Effect {
  // The new value from `r`, `a` and `b`, in both OpenCL C and C. ${T} is the type and ${U} the unsigned one of its
  // size.
  // ${MATCHES} is whether `r` and `b` have the same bits.
  std::string_view formula;
  Wide (*next)(const Operands&);  // The same, for the host. It may be outside the type's range.
  Pattern pattern = Pattern::any;
  Ending ending = Ending::same_in_any_order;
};

enum class Dialect : uint8_t { core, extension, c11 };  // atomic_add, atom_add, atomic_fetch_add.

// Which extension or feature has a function, where it takes one.
enum class Support : uint8_t { base, extended, float_add, float_min_max };

enum class Access : uint8_t { update, load, store, initialise };

// Which situations a row takes.
enum class Situations : uint8_t { plain, short_ones, all };

struct Row {
  std::string name;
  std::string_view variant;
  Release since = kFirstRelease;
  Rule rule;
  Dialect dialect = Dialect::c11;
  Support support = Support::base;
  std::vector<Scalar> types;
  // Statements on the pointer `p` and the operands `a` and `b`, which leave the object's old value in `r`. Besides the
  // placeholders of a formula they have ${EXPLICIT} after a function's name, and ${ORDER} or ${ORDERS} after its
  // arguments.
  std::string source;
  Effect effect;
  Access access = Access::update;
  bool has_operand = true;
  Situations situations = Situations::all;
  std::string_view object_type;  // If it is not the atomic type of T.
  // If set, the source has ${EXPECTED}, which is the address of a T of the work-item's own in this space.
  std::string_view expected_space;
  Features features;  // Besides those that follow from the other fields.

  bool returns() const { return access == Access::update || access == Access::load; }
  bool is_rare_overload() const { return situations == Situations::plain && !variant.empty(); }
  bool takes_order() const { return dialect == Dialect::c11 && access != Access::initialise; }
};

using Rows = std::vector<Row>;

}  // namespace gauntlet::atomic
