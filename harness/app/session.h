#pragma once

#include "app/main.h"
#include "app/options.h"
#include "report/tally.h"

namespace gauntlet {

// Of a run that selected `cases`.
ExitCode exit_code_of(const Tally& tally, uint64_t cases, const Options& options);

// Lists or runs what the options select. Throws UsageError, and Interrupted once the reports are complete.
ExitCode run_session(const Catalogue& catalogue, Options options);

}  // namespace gauntlet
