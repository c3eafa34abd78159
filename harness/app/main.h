#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "model/catalogue.h"

namespace gauntlet {

// The last two are for `git bisect run`, which passes over a commit for one and gives up for the other.
enum ExitCode : int {
  kExitPassed = 0,
  kExitFailed = 1,
  kExitCannotRun = 2,
  kExitUntestable = 125,
  kExitEndBisection = 255
};

// What a program does for its user. The arguments start with the program.
using Command = ExitCode (*)(const std::vector<std::string>& arguments, CatalogueMaker make_catalogue);

// Serves as a worker when started as one, and otherwise runs the command and reports what it throws.
int program_main(int argc, const char* const* argv, CatalogueMaker make_catalogue, Command command);

struct Options;

// Runs a command that fills in `options`. If it cannot run, the outputs of an earlier run are put out of the way.
ExitCode without_stale_outputs(const Options& options, const std::function<ExitCode()>& command);

ExitCode area_command(const std::vector<std::string>& arguments, CatalogueMaker make_catalogue);

// The whole of an area binary's main().
template <Area AddArea>
int area_main(int argc, const char* const* argv) {
  const auto make_catalogue = [](const CatalogueSpec& spec) {
    Catalogue catalogue(spec);
    AddArea(catalogue);
    return catalogue;
  };
  return program_main(argc, argv, make_catalogue, area_command);
}

}  // namespace gauntlet
