#pragma once

#include "run/batch.h"

// Which kernels share a program, and in which order the programs run.
namespace gauntlet {

struct PackedKernel {
  Fusion cases;
  Build build;
  uint32_t cost = 0;
  Needs total;
  std::optional<Outlook> harm;  // Of a harmful case, which is alone in its kernel and its program.
};

// What a program costs to build before it holds any kernel.
inline constexpr uint32_t kProgramOverhead = 2 * kKernelOverhead;

// Unlike kernels come first. Kernels of all families share a program, since each program has a price.
std::vector<Batch> pack_programs(std::vector<PackedKernel> kernels, const Catalogue& catalogue,
                                 std::span<const CaseId> selected, Packing packing);

}  // namespace gauntlet
