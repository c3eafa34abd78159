#pragma once

#include "app/main.h"
#include "app/options.h"
#include "run/supervisor.h"

namespace gauntlet {

// Runs one case with the driver in this process, so that a debugger sees it. Throws UsageError if there are more.
ExitCode debug_case(const Catalogue& catalogue, std::span<const CaseId> selected, const Options& options,
                    const RunOptions& run);

}  // namespace gauntlet
