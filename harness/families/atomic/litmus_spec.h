#pragma once

#include "families/atomic/litmus.h"
#include "model/kernel_text.h"
#include "model/launch.h"

namespace gauntlet::atomic {

// How a litmus test's accesses are written, and what orders them.
struct Discipline {
  enum class Means : uint8_t {
    orders,
    updates,  // A load adds 0, and a store is an exchange.
    implicit,
    fences,
    legacy,  // The functions of OpenCL C 1.x, as updates.
    legacy_fences,
    one_way_fences,  // write_mem_fence between stores, and read_mem_fence between loads.
  };

  std::string_view name;
  Means means;
  Strength strength;

  bool is_legacy() const { return means >= Means::legacy; }
  bool has_fences() const { return means == Means::fences || means > Means::legacy; }
};

// What goes on beside a test, and how long it runs.
struct Climate {
  std::string_view name;
  bool has_stress;
  size_t repeats;
};

struct LitmusSpec {
  const Litmus& test;
  Scalar type;
  Space space;
  const Discipline& discipline;
  Scope scope;  // Beyond a work-group, each thread of an instance is in another group.
  const Climate& climate;

  bool is_ordered() const { return discipline.strength >= test.needs; }
  bool spans_groups() const { return scope >= Scope::device; }
  // Those of an instance: its threads, and under stress one that only keeps the memory busy.
  size_t roles() const { return test.threads.size() + (climate.has_stress ? 1 : 0); }
  // Each byte of a stored value is the same, so a torn one is no outcome.
  uint64_t bits_for(uint8_t value) const { return lane_bits(value * 0x0101010101010101, type); }
};

// A group holds this many work-items of one role at most.
inline constexpr size_t kMostOfRole = 64;
// Of the scratch buffer: the ticket, the words that stress is on, and then one for each work-item.
inline constexpr size_t kSharedScratch = 1024;

// The output has each location of every instance, and then each load of every instance.
KernelText litmus_source(const LitmusSpec& spec, const std::string& name, Fence fence);
Expectation litmus_output(const LitmusSpec& spec, size_t instances);

}  // namespace gauntlet::atomic
