#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/catalogue.h"

namespace gauntlet {

enum ExitCode : int { kExitPassed = 0, kExitFailed = 1, kExitCannotRun = 2 };

// What a program does for its user. The arguments start with the program.
using Command = ExitCode (*)(const std::vector<std::string>& arguments, const Catalogue& catalogue);

// Serves as a worker when started as one, and otherwise runs the command and reports what it throws.
int program_main(int argc, const char* const* argv, std::span<const Area> areas, Command command);

// The whole of an area binary's main().
int area_main(int argc, const char* const* argv, Area area);

}  // namespace gauntlet
