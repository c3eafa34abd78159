#pragma once

#include "families/collective/row.h"

namespace gauntlet::collective {

// The memory that work-items exchange values through, and the call that orders their accesses.
struct Passage {
  std::string_view variant;
  std::string_view slots;  // near or far.
  std::string_view barrier;
  Memory memory = Memory::local_argument;
};

// `base`, made into the row of an algorithm in kernels/ that is written with ${SLOTS} and ${BARRIER}. The algorithm
// ends with a barrier, so that the next call may use the slots again.
Row barrier_row(Row base, std::string_view path, const Passage& passage);

}  // namespace gauntlet::collective
