#pragma once

#include <span>

#include "families/atomic/row.h"
#include "kit/builds.h"

namespace gauntlet::atomic {

// What the compiler can know of a call's address.
enum class Address : uint8_t { scattered, uniform, fixed };

enum class Operand : uint8_t { own, uniform, literal, single_bit };

// What a kernel stores of a call's result.
enum class Use : uint8_t {
  kept,
  unused,
  compared,    // Whether it equals the operand.
  bit_tested,  // Whether it has the operand's bit.
  balance,     // The sum of the changes that the work-item has made.
};

struct Caller {
  uint32_t control;  // From 0 to 3.
  bool is_leader;    // Its first local id is 0.
};

struct Situation {
  std::string_view name;
  Release since = kFirstRelease;
  std::string_view body = "plain";  // A template in kernels/atomic.
  size_t calls = 1;                 // The most that a work-item makes. All are on one object.
  bool (*makes_call)(Caller, size_t call) = nullptr;
  Address address = Address::scattered;
  Operand operand = Operand::own;
  Wide (*literal)(Scalar) = nullptr;
  Use use = Use::kept;
  bool has_barrier = false;  // Between one call and the next.
  bool hosts_shapes = false;
  bool (*takes)(const Row&, Scalar) = nullptr;
  NamedBuild build;

  bool applies(const Row& row, Scalar type) const;
};

// The first is the plain one.
std::span<const Situation> situations();

}  // namespace gauntlet::atomic
