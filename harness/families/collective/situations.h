#pragma once

#include <span>

#include "families/collective/row.h"

namespace gauntlet::collective {

// A kernel's `control` is below this, and decides which of its calls are made.
inline constexpr uint32_t kControls = 4;

// Which work-items have the same control.
enum class Spread : uint8_t {
  group,       // The compiler can see that.
  call_group,  // Each item loads its own, so the compiler cannot.
  item,
};

enum class Operand : uint8_t { own, previous_result, one_for_the_group };

// What one work-item knows. `noise` is random, and below 2^31.
struct ItemState {
  uint32_t control;
  uint32_t noise;
  uint32_t rank;  // In its call group.
  uint32_t size;
};

// The code around the calls of a row. A call that is not made leaves a result of zero.
struct Situation {
  std::string_view name;
  Release since;
  std::string_view body;  // A template in kernels/collective.
  size_t calls = 1;
  bool (*makes_call)(uint32_t control, size_t call) = [](uint32_t, size_t) { return true; };
  Spread spread = Spread::group;
  Operand operand = Operand::own;
  uint32_t (*side_value)(const ItemState&) = nullptr;  // A value that the kernel computes around its calls.
  bool has_function = false;
  bool has_other_collectives = false;
  Build build;
};

// The first is the plain one.
std::span<const Situation> situations();

bool applies(const Situation& situation, const Row& row);

// All that decides one case.
struct CaseSpec {
  const Row& row;
  Type type;
  const Situation& situation;
  const Shape& shape;

  Type result() const { return row.result.value_or(type); }
  bool has_extra_type() const { return std::ranges::count(row.extra.types, type) != 0; }
};

}  // namespace gauntlet::collective
