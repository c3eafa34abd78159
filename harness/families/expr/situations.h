#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "families/expr/inputs.h"
#include "families/expr/overload.h"
#include "families/expr/sweeping.h"

namespace gauntlet {

// Where an operand's value comes from.
enum class Origin : uint8_t { memory, argument, literal, work_item };

// A range that the compiler can see: operands are masked to so many bits, or sign-extended from them.
struct KnownRange {
  int bits;
  bool with_sign;
};

// Something done with the result before it is stored.
struct Use {
  std::function<bool(const Overload&)> applies;
  TypeRule type;  // From the type of the result.
  std::function<std::string(Type result, std::string_view expression)> source;
  std::function<Wide(Wide result, const Lane&)> reference;
};

// Control flow around the expression. Each work-item folds the results of `trips` items, from its own on, with xor.
// Of floating results, which need not be exact, it keeps the last.
struct Flow {
  std::string_view slot_template;
  size_t (*trips)(size_t id) = nullptr;  // Without it, the result is stored as it is.
};

// One row: circumstances in which compilers go wrong. It applies to every operation that it can.
struct Situation {  // NOLINT(clang-analyzer-optin.performance.Padding): there are a few dozen, in the order that reads
                    // best.
  std::string_view name;
  Release since;
  std::function<bool(const Overload&)> is_for;  // By default, for any.
  Amount amount = Amount::sample;
  // The default level has it on scalars of every element type, and on a vector of one element type in so many.
  size_t vector_period = 8;
  Origin origin = Origin::memory;
  // Those that have this origin, given their number. The others come from memory.
  OperandMask (*operands)(size_t arity) = [](size_t arity) { return (1U << arity) - 1; };
  size_t literal_step = 1;  // Scalars get one tuple of literals in so many.
  std::string_view input_space = "global";
  std::optional<KnownRange> range;
  std::vector<Use> uses;
  Flow flow{"expr/straight.cl"};
  Build build;
  Needs needs;
  // Inputs outside the defined ones, which only this situation has, in kernels of its own.
  Domain tolerated = Domain::defined;
  // Whether an unspecified lane leaves the rest of its vector unspecified too. The specification can be read either
  // way.
  bool spoils_vector = false;
  bool is_advisory = false;
  std::optional<Rule> rule;            // In the place of the operation's.
  Sweeping sweeping = Sweeping::none;  // A sweep has a kernel and inputs of its own kind, at the exhaustive level.
};

// The first is the plain one: operands from buffers, result to a buffer.
using Situations = std::vector<Situation>;
const Situations& situations();

// The operands that the range is narrower than their type for, and that may take all its values.
OperandMask narrowed_operands(const Overload& overload, KnownRange range);

// `domains` is reachable_domains(overload).
bool applies(const Situation& situation, const Overload& overload, unsigned domains);

}  // namespace gauntlet
