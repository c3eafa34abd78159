#pragma once

#include <span>
#include <vector>

#include "model/catalogue.h"
#include "run/packing.h"

namespace gauntlet {

// The cases of one kernel.
using Fusion = std::vector<CaseId>;

// The kernels of one program.
using Batch = std::vector<Fusion>;

// Trouble that needs more cases than this together is charged to their program.
inline constexpr size_t kMostTogether = 3;

struct Plan {
  std::vector<Batch> batches;
  std::vector<CaseId> skipped;
};

// A kernel's cases follow from the catalogue and the device, so a selected case brings unselected ones along. Only the
// grouping of kernels into programs depends on the selection.
Plan make_plan(const Catalogue& catalogue, std::span<const CaseId> selected, const Capabilities& caps, Packing packing);

// What building and running it takes, in the units of a case's cost.
uint64_t cost_of(const Catalogue& catalogue, std::span<const Fusion> kernels, Packing packing);

bool fits_one_kernel(const Catalogue& catalogue, std::span<const CaseId> cases, const DeviceFacts& device);

// Moves the kernels that hold these cases into one program for each way of building.
void bring_together(Plan& plan, const Catalogue& catalogue, std::span<const CaseId> cases);

struct Shard {
  size_t index = 1;  // From 1.
  size_t count = 1;
};

// One shard's part of the selection, ascending. Whole kernels are dealt out, the costliest first.
std::vector<CaseId> shard_of(const Catalogue& catalogue, std::span<const CaseId> selected, const Capabilities& caps,
                             Shard shard);

}  // namespace gauntlet
