#pragma once

#include <span>
#include <vector>

#include "model/catalogue.h"

namespace gauntlet {

// The cases of one kernel.
using Fusion = std::vector<CaseId>;

// The kernels of one program.
using Batch = std::vector<Fusion>;

// How much is put together, in units of Case::cost.
struct Packing {
  uint32_t kernel_cost;
  uint32_t program_cost;
  // A small selection is still spread over this many programs, if it has the kernels, so that workers share it.
  uint32_t fewest_programs = 1;
  bool costs_by_lane = false;  // The driver splits vectors into scalars first, so a case's cost grows with its lanes.
  bool parts_element_sizes = false;  // A kernel's cases have elements of one size.
  bool parts_tests = false;          // But past the quick level, a kernel of scalars has the cases of one test.

  uint32_t cost_of(const Case& one) const { return one.cost * (costs_by_lane ? one.lanes : 1); }
};

// One program and one kernel for each case.
inline constexpr Packing kIsolated{0, 0};

// From the driver's identity alone, never from timing, so that verdicts can be reproduced.
Packing packing_for(const Capabilities& caps);

struct Plan {
  std::vector<Batch> batches;
  std::vector<CaseId> skipped;
};

// A kernel's cases follow from the catalogue and the device, so a selected case brings unselected ones along. Only the
// grouping of kernels into programs depends on the selection.
Plan make_plan(const Catalogue& catalogue, std::span<const CaseId> selected, const Capabilities& caps, Packing packing);

struct Shard {
  size_t index = 1;  // From 1.
  size_t count = 1;
};

// One shard's part of the selection, ascending. Whole kernels are dealt out, the costliest first.
std::vector<CaseId> shard_of(const Catalogue& catalogue, std::span<const CaseId> selected, const Capabilities& caps,
                             Shard shard);

}  // namespace gauntlet
