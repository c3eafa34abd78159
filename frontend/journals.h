#pragma once

#include "app/main.h"
#include "app/options.h"

namespace gauntlet {

// The commands that work on journals. Each throws UsageError.

// Judges the runs anew if the options name a baseline or flakes. Exits as the runs would, and with 1 for one cut short.
ExitCode report_journals(const std::vector<std::string>& paths, const Options& options);

// Joins all the shards of one run, or whole runs that share no case.
void merge_journals(const std::vector<std::string>& paths, const std::string& output);

}  // namespace gauntlet
