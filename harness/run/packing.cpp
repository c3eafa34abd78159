#include "run/packing.h"

#include <cstdlib>

#include "base/random.h"

namespace gauntlet {
namespace {

// llvmpipe splits vectors into scalars, and its time grows with the square of their number. A program costs it little.
constexpr Packing kLlvmpipe{
    .kernel_cost = 24 * kExpressionCost,
    .program_cost = 480 * kExpressionCost,
    .cost_of = [](const Case& one) { return one.fusing.cost * one.fusing.lanes; },
    // A mix of wide and narrow private arrays keeps it busy for minutes.
    .grain_of = [](const Case& one) -> uint64_t { return one.type.width; },
};

// A GPU's compiler has less to do for each kernel and program than a CPU's, and its host often has many cores.
constexpr Packing kGpu{
    .kernel_cost = 24 * kExpressionCost,
    .program_cost = 1200 * kExpressionCost,
    .fewest_programs = 64,
    // It inlines a function of the math library once for each lane, and its time grows faster than their number.
    .drag_of =
        [](const Case& one) {
          const uint32_t lanes = one.fusing.lanes;
          return one.fusing.calls_library ? lanes + lanes * lanes / 8 : 1;
        },
};

// Intel's runtime has little to do for each kernel. It weighs a whole one before it vectorises it, so one test could
// hide the faults of another, and many private arrays hide their own. It builds a program in one step, so a hang is
// noticed only after several times what the whole program should take.
constexpr Packing kIntelCpu{
    .kernel_cost = 112 * kExpressionCost,
    .program_cost = 1200 * kExpressionCost,
    .cost_of = [](const Case& one) { return one.fusing.cost * (one.fusing.hinders_vectorising ? 14 : 1); },
    .grain_of = [](const Case& one) -> uint64_t {
      const bool stands_apart = one.fusing.hinders_vectorising || (one.level != Level::quick && !one.type.is_vector());
      // It takes a quarter longer over a kernel that mixes sizes.
      return stands_apart ? fixed_hash(one.test) : bytes_of(one.type.element);
    },
};

constexpr Packing kCpu{
    .kernel_cost = 144 * kExpressionCost,
    .program_cost = 3200 * kExpressionCost,
    .grain_of = [](const Case& one) -> uint64_t { return one.fusing.hinders_vectorising ? 1 : 0; },
};

}  // namespace

Packing packing_for(const Capabilities& caps) {
  const DeviceFacts& device = caps.facts;
  if (device.name.starts_with("llvmpipe")) {
    return kLlvmpipe;
  }
  if (device.type != "cpu") {
    return kGpu;
  }
  if (device.platform.starts_with("Intel")) {
    return kIntelCpu;
  }
  Packing packing = kCpu;
  // Before version 7, PoCL compiles three copies of a kernel, but only one of a large function that it calls.
  packing.outlines =
      device.platform == "Portable Computing Language" && std::strtol(device.driver_version.c_str(), nullptr, 10) < 7;
  return packing;
}

}  // namespace gauntlet
