#pragma once

#include "model/case.h"

namespace gauntlet {

// What is put together for one driver.
struct Packing {
  // The most that each may cost.
  uint32_t kernel_cost;
  uint32_t program_cost;
  // A small selection is still spread over this many programs, if it has the kernels, so that workers share it.
  uint32_t fewest_programs = 8;
  uint32_t (*cost_of)(const Case&) = [](const Case& one) { return one.fusing.cost; };
  // A family says which cases can share a kernel. They do so only if this is the same for them too.
  uint64_t (*grain_of)(const Case&) = [](const Case&) -> uint64_t { return 0; };
  // In a program, a case counts so many times its cost. Unlike the cost, this may change without moving a released
  // case.
  uint32_t (*drag_of)(const Case&) = [](const Case&) -> uint32_t { return 1; };
  bool outlines = false;  // See EmitOptions::may_outline.

  bool makes_routine_of(const Case& one) const { return outlines && one.fusing.can_be_routine; }

  uint32_t weight_of(const Case& one) const { return cost_of(one) * drag_of(one); }
};

// One program and one kernel for each case.
inline constexpr Packing kIsolated{0, 0};

// From the driver's identity alone, never from timing, so that verdicts can be reproduced.
Packing packing_for(const Capabilities& caps);

}  // namespace gauntlet
