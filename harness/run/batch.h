#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "model/catalogue.h"
#include "model/result.h"
#include "run/packing.h"

namespace gauntlet {

// The cases of one kernel.
using Fusion = std::vector<CaseId>;

// The kernels of one program.
using Batch = std::vector<Fusion>;

// Trouble that needs more cases than this together is charged to their program.
inline constexpr size_t kMostTogether = 3;

// The kernel that a case belongs to. It follows from the catalogue and the device alone.
using Homes = std::map<CaseId, std::shared_ptr<Fusion>>;

struct Plan {
  std::vector<Batch> batches;  // Unlike ones first.
  std::vector<CaseId> skipped;
  Homes homes;  // Of the selected cases that run in another kernel than that, or alone for their harm.
};

// What the baseline says of a case. From `refusal` on, the trouble brings its whole program down.
enum class Outlook : uint8_t { pass, wrong_result, refusal, crash, timeout };

// What may take a case out of its home kernel.
struct Moves {
  // It may share a kernel with other selected cases, and leave its unselected neighbours behind.
  std::function<bool(CaseId)> may_move = [](CaseId) { return false; };
  // A known fault may spoil a whole kernel, so a case that fails joins only others that do.
  std::function<Outlook(CaseId)> expected = [](CaseId) { return Outlook::pass; };

  // Even cases whose whole kernel is selected move, and several kernels may become the routines of one.
  bool is_quick = false;

  // Such a case gets a program of its own.
  bool is_harmful(CaseId id) const { return expected(id) >= Outlook::refusal; }
};

// A selected case that may not move brings its unselected neighbours along.
Plan make_plan(const Catalogue& catalogue, std::span<const CaseId> selected, const Capabilities& caps, Packing packing,
               const Moves& moves = {});

// What building and running it takes, in the units of a case's cost.
uint64_t cost_of(const Catalogue& catalogue, std::span<const Fusion> kernels, Packing packing);

bool fits_one_kernel(const Catalogue& catalogue, std::span<const CaseId> cases, const DeviceFacts& device);

// The places in a kernel of each routine's cases. None for an ordinary kernel.
std::vector<std::vector<size_t>> routines_in(const Catalogue& catalogue, const Fusion& cases, const DeviceFacts& device,
                                             Packing packing);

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
