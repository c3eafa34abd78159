#pragma once

#include <filesystem>

#include "report/report.h"

namespace gauntlet {

// For a command that could not run: its outputs of an earlier run must not pass for new ones. Each that clgauntlet
// wrote before `start` gets ".old" added to its name, unless it is an input too. Returns a line about each.
std::string retire_stale_outputs(const Paths& outputs, const Paths& inputs, std::filesystem::file_time_type start);

}  // namespace gauntlet
