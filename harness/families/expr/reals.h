#pragma once

#include <span>

#include "families/expr/lane.h"
#include "kit/floats.h"
#include "kit/real.h"

namespace gauntlet {

// One way for a device to work a result out. Wherever the specification leaves it a choice, the formula asks for one,
// and it is run again until all have been taken. The first way gives the expected value.
struct Reading {
  static constexpr size_t kMostChoices = 64;

  uint64_t choices = 0;  // A bit for each, in the order in which they are asked for.
  size_t asked = 0;
  bool is_open = false;       // Any value will do.
  bool is_unbounded = false;  // Nearly so: see kUnbounded.
  const char* warning = nullptr;
  std::optional<Real> tolerance;  // In the place of the bound in ulps.

  // Nothing after the last.
  std::optional<Reading> next() const;
};

// What a formula sees of one lane.
class Reals {
 public:
  Reals(const Lane& bits, std::span<const Type> operands, const FloatEnvironment& environment, Reading& reading);

 private:
  // They come first, since the operands are read through them.
  std::span<const Type> types_;
  const FloatEnvironment& environment_;
  Reading& reading_;

 public:
  const Lane& lane;  // With the operands' bits.
  const Scalar element = lane.type.element;
  const FloatRules& rules = environment_.of(element);
  const Real a = operand(0, lane.a), b = operand(1, lane.b), c = operand(2, lane.c);

  // For an operation that mixes lanes.
  Real at(size_t number, int index) const { return operand(number, lane.whole[number][index]); }
  Real truth(bool holds) const { return static_cast<double>(lane.truth(holds)); }
  // A result on the way, as the case's type or another holds it.
  Real rounded(const Real& exact) const { return rounded(exact, element); }
  Real rounded(const Real& exact, Scalar scalar) const;

  bool chooses() const;
  Real either(const Real& first, const Real& second) const { return chooses() ? second : first; }
  // A choice that the specification may not give. A result that needs it is a warning.
  bool chooses_doubtfully(const char* warning) const;

  // Each of these gives its last argument back, as the expected value.
  Real open(const Real& usual = 0.0) const;
  Real unbounded(const Real& usual) const;
  Real within(const Real& tolerance, const Real& exact) const;

 private:
  Real operand(size_t number, Wide value) const;
  Real as_held(double value, Scalar scalar) const;
};

}  // namespace gauntlet
