#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "base/types.h"
#include "model/case.h"

namespace gauntlet {

// Operands are named a, b, c and d, in rows and in kernels.
inline constexpr int kMaxOperands = 4;

// A set of operands, a bit for each.
using OperandMask = unsigned;
inline constexpr OperandMask kA = 1;
inline constexpr OperandMask kB = 2;
inline constexpr OperandMask kC = 4;
inline constexpr OperandMask kD = 8;
constexpr bool contains(OperandMask mask, size_t operand) { return (mask >> operand & 1) != 0; }

using Lanes = std::array<Wide, kMaxWidth>;

// The operands of one work-item.
using Item = std::array<Lanes, kMaxOperands>;

// What a reference sees: the exact value of each operand in one lane of the result. A scalar is in every lane.
struct Lane {
  Wide a, b, c, d;
  int index;
  Type type;  // The case's.
  Type result;
  const Item& whole;  // For an operation that mixes lanes.

  int bits() const { return bits_of(type.element); }
  Wide unsigned_a() const { return wrapped(a, bits(), false); }

  Wide end_of_range(bool upper) const { return upper ? highest(result.element) : lowest(result.element); }

  // True is 1 in a scalar, and all ones in a vector.
  Wide truth(bool holds) const { return holds ? (result.is_vector() ? -1 : 1) : 0; }

  // A scalar condition holds if it is not zero, and a lane of a vector one if its top bit is set.
  bool selects(Wide condition) const {
    return type.is_vector() ? wrapped(condition, bits(), true) < 0 : condition != 0;
  }
};

// What the specification promises for some inputs.
enum class Domain : uint8_t {
  defined,
  wraps,        // A signed result out of range: undefined or implementation-defined, but commonly taken to wrap around.
  unspecified,  // Any value, but no trap.
  unstated,     // Likely meant to be unspecified, but the text does not say.
  undefined,    // Never executed.
};

// A type of the signature, from the case's type.
using TypeRule = std::function<Type(Type)>;

constexpr Type same(Type type) { return type; }
constexpr Type unsigned_twin(Type type) { return type.with(integer_of(bits_of(type.element), false)); }
constexpr Type signed_twin(Type type) { return type.with(integer_of(bits_of(type.element), true)); }
constexpr Type other_sign(Type type) { return type.with(integer_of(bits_of(type.element), !is_signed(type.element))); }
constexpr Type element_of(Type type) { return {type.element}; }
constexpr Type twice_as_wide(Type type) {
  return type.with(integer_of(2 * bits_of(type.element), is_signed(type.element)));
}
// Scalars narrower than int become int. Vectors never promote.
constexpr Type promoted(Type type) {
  return type.is_vector() || bits_of(type.element) >= 32 ? type : Type{Scalar::i32};
}
constexpr Type truth_type(Type type) { return type.is_vector() ? signed_twin(type) : Type{Scalar::i32}; }
inline TypeRule exactly(Type fixed) {
  return [=](Type) { return fixed; };
}
inline TypeRule with_element(Scalar element) {
  return [=](Type type) { return type.with(element); };
}

// Which values of its type an operand takes.
enum class Values : uint8_t {
  any,
  count,         // Any, but mostly around the element's size, as a shift count is.
  bit_position,  // 0 to the element's size.
  bits24,
};

struct Signature {
  TypeRule result = same;
  std::vector<TypeRule> operands;
  std::vector<Values> values;  // `any` for the operands that it leaves out.
};

// An overload in which some operands are scalars beside vectors.
struct Form {
  std::string_view name;
  OperandMask scalars = 0;
  int language = 100;  // If it came later than the operation.
};
inline constexpr Form kSameWidth{};
inline constexpr Form kVectorScalar{"vector_scalar", kB};
inline constexpr Form kScalarVector{"scalar_vector", kA};

// OpenCL C text for a case's type. Its placeholders are listed in source.h.
class Text {
 public:
  Text(const char* fixed = "") : Text(std::string(fixed)) {}
  Text(const std::string& fixed) : make_([=](Type) { return fixed; }) {}
  explicit Text(std::function<std::string(Type)> make) : make_(std::move(make)) {}

  std::string operator()(Type type) const { return make_(type); }

 private:
  std::function<std::string(Type)> make_;
};

// Worked out from the specification, never from the reference. A list of one value stands for every lane.
struct Example {
  Type type;
  std::vector<std::vector<Wide>> operands;
  std::vector<Wide> result;
};

// An example whose lanes are all alike.
Example example(Type type, std::initializer_list<Wide> operands, Wide result);

using Scalars = std::vector<Scalar>;
using Widths = std::vector<int>;

inline const Scalars kIntegers{kIntegerScalars.begin(), kIntegerScalars.end()};
inline const Scalars kSignedIntegers{Scalar::i8, Scalar::i16, Scalar::i32, Scalar::i64};
inline const Scalars kUnsignedIntegers{Scalar::u8, Scalar::u16, Scalar::u32, Scalar::u64};
inline const Scalars kIntegersBelow64{Scalar::i8, Scalar::u8, Scalar::i16, Scalar::u16, Scalar::i32, Scalar::u32};
inline const Widths kAllWidths{kWidths.begin(), kWidths.end()};
inline const Widths kVectorWidths{2, 3, 4, 8, 16};

// One row: an integer expression. Every situation (situations.cpp) applies to it without further work.
struct Operation {
  std::string name;
  std::string variant;  // Tells apart further rows of the same test.
  Rule rule;
  Text setup;  // Statements that come before the expression.
  Text source;
  Scalars types = kIntegers;
  Widths widths = kAllWidths;
  Signature signature;
  TypeRule works_in = same;  // A type that the source computes in besides, which the device needs too.
  std::vector<Form> forms{kSameWidth};
  Needs needs;
  // Another spelling of a row that is there already. Its situations are left to the exhaustive level.
  bool is_minor = false;
  bool mixes_lanes = false;
  // Compilers have many ways to do it by a constant, as they have for division.
  bool wants_many_literals = false;
  // By default, all inputs are defined.
  std::function<Domain(const Lane&)> domain;
  // The exact result, for defined inputs. An unsigned one is wrapped for it; a signed one out of range is `wraps`.
  std::function<Wide(const Lane&)> reference;
  // A value of `a` at which the result changes its ways, given the other operands. Random inputs often lie around it.
  std::function<Wide(const Lane&)> critical_a = [](const Lane& x) { return x.b; };
  std::vector<Example> examples;
};

using Operations = std::vector<Operation>;

Operations concatenated(std::initializer_list<Operations (*)()> tables);

struct Evaluation {
  Domain domain;
  Wide value = 0;  // In the range of the result's type.

  bool has_value() const { return domain == Domain::defined || domain == Domain::wraps; }
};

inline Evaluation evaluate(const Operation& operation, const Lane& lane) {
  const Domain domain = operation.domain ? operation.domain(lane) : Domain::defined;
  if (!Evaluation{domain}.has_value()) {
    return {domain};
  }
  const Scalar element = lane.result.element;
  const Wide exact = operation.reference(lane);
  const Wide value = wrapped(exact, element);
  return {is_signed(element) && value != exact ? Domain::wraps : domain, value};
}

// Exact for signed operands. For two ulongs it has the right 128 bits, but may read as negative.
constexpr Wide product(Wide left, Wide right) {
  return static_cast<Wide>(static_cast<unsigned __int128>(left) * static_cast<unsigned __int128>(right));
}

}  // namespace gauntlet
