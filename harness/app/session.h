#pragma once

#include "app/options.h"

namespace gauntlet {

enum ExitCode : int { kExitPassed = 0, kExitFailed = 1, kExitCannotRun = 2 };

// Lists or runs what the options select. Throws UsageError, and Interrupted once the reports are complete.
ExitCode run_session(const Catalogue& catalogue, const Options& options);

}  // namespace gauntlet
