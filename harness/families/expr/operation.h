#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "base/types.h"
#include "families/expr/lane_function.h"
#include "families/expr/real_function.h"
#include "model/case.h"

namespace gauntlet {

// A type of the signature, from the case's type.
using TypeRule = std::function<Type(Type)>;

constexpr Type same(Type type) { return type; }
constexpr Type unsigned_twin(Type type) { return bits_type(type); }
constexpr Type signed_twin(Type type) { return type.with(integer_of(bits_of(type.element), true)); }
constexpr Type other_sign(Type type) { return type.with(integer_of(bits_of(type.element), !is_signed(type.element))); }
constexpr Type element_of(Type type) { return {type.element}; }
constexpr Type twice_as_wide(Type type) {
  if (is_floating(type.element)) {
    return type.with(type.element == Scalar::f16 ? Scalar::f32 : Scalar::f64);
  }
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
  power,    // Any, but mostly small, as an exponent is.
  rounded,  // Any, but mostly close to a tie or to the end of another type.
  // The others are of floating types. These take all values, and dwell on some.
  real,  // The fewer edges that the rows of release 0.4 keep.
  angle,
  exponent,
  near_one,
  // These take only some.
  fraction,  // From 0 to 1.
  tame,      // Up to 256.
  exact,     // Small, and with few digits.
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
inline const std::vector<Form> kEitherScalar{kSameWidth, kVectorScalar, kScalarVector};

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
inline const Scalars kFloats{Scalar::f16, Scalar::f32, Scalar::f64};
inline const Widths kAllWidths{kWidths.begin(), kWidths.end()};
inline const Widths kVectorWidths{2, 3, 4, 8, 16};

// One row: an expression. Every situation (situations.cpp) applies to it without further work.
struct Operation {
  std::string name;
  std::string variant;  // Tells apart further rows of the same test.
  Release since;
  Rule rule;
  Text setup;  // Statements that come before the expression.
  Text source;
  // If set, the source has a pointer `second` to an object of the result's type in this address space.
  std::string_view pointer_space;
  Scalars types = kIntegers;
  Widths widths = kAllWidths;
  Signature signature;
  TypeRule works_in = same;  // A type that the source computes in besides, which the device needs too.
  std::vector<Form> forms{kSameWidth};
  Needs needs;
  // Another spelling of a row that is there already. Its situations are left to the exhaustive level.
  bool is_minor = false;
  // Above 1, the default level has only one in so many of the situations without literals, the quick level has only
  // scalars, and wide vectors get fewer inputs. Floating rows are many, and slow to compile and to judge.
  size_t thinning = 1;
  bool is_constant = false;  // It checks a constant or a macro, and has no use for situations.
  uint32_t weight = 1;       // What it costs to compile, in plain expressions.
  bool mixes_lanes = false;
  bool tells_lanes_apart = false;  // It mixes none, but its reference asks for the lane's index.
  // As a division or a private array does: a compiler may leave a whole kernel scalar for its sake.
  bool hinders_vectorising = false;
  // Compilers have many ways to do it by a constant, as they have for division.
  bool wants_many_literals = false;
  // By default, all inputs are defined.
  LaneFunction<Domain> domain;
  OperandMask constrained = ~0U;  // Only these operands can take inputs out of the domain.
  // The exact result, for defined inputs. An unsigned one is wrapped for it; a signed one out of range is `wraps`.
  LaneFunction<Wide> reference;
  // With a floating operand or result, in the place of the reference.
  RealFunction real = RealFunction();
  bool is_assigned = false;  // The domain and the reference are of the promoted type, and the result is converted back.
  // A value of `a` at which the result changes its ways, given the other operands. Random inputs often lie around it.
  std::function<Wide(const Lane&)> critical_a = [](const Lane& x) { return x.b; };
  std::vector<Example> examples;

  bool is_real() const { return static_cast<bool>(real.exact); }
};

using Operations = std::vector<Operation>;

Operations concatenated(std::initializer_list<Operations (*)()> tables);

struct Evaluation {
  Domain domain;
  Wide value = 0;  // In the range of the result's type. A floating one depends on the device: see real_results.h.

  bool has_value() const { return domain == Domain::defined || domain == Domain::wraps; }
};

inline Evaluation evaluate(const Operation& operation, Lane lane) {
  const Scalar element = lane.result.element;
  if (operation.is_assigned) {
    lane.result = promoted(lane.result);
  }
  const Domain domain = operation.domain ? operation.domain(lane) : Domain::defined;
  if (!Evaluation{domain}.has_value() || operation.is_real()) {
    return {domain};
  }
  const Wide exact = operation.reference(lane);
  const Wide value = wrapped(exact, element);
  const bool wraps = value != exact &&
                     (is_signed(element) ||
                      (operation.is_assigned && is_signed(lane.result.element) && !fits(exact, lane.result.element)));
  return {wraps ? Domain::wraps : domain, value};
}

}  // namespace gauntlet
