#include "app/main.h"

#include <iostream>

#include "app/selection.h"
#include "app/session.h"
#include "base/error.h"
#include "base/text.h"
#include "os/interrupt.h"
#include "os/system.h"
#include "report/stale.h"
#include "run/protocol.h"
#include "run/worker.h"

namespace gauntlet {
namespace {

void complain(std::string_view problem) {
  std::cerr << printable(
      formatted("{}: {}\n", std::filesystem::path(own_name()).filename().string(), trimmed(problem)));
}

ExitCode dispatch(int argc, const char* const* argv, CatalogueMaker make_catalogue, Command command) {
  if (argc == 2 && argv[1] == kWorkerFlag) {
    serve(make_catalogue);
  }
  set_up_signals();
  if (argc == 2 && argv[1] == kTestNamesFlag) {
    send_test_names(make_catalogue({}));
    return kExitPassed;
  }
  const ExitCode code = command({argv, argv + argc}, make_catalogue);
  if (!std::cout.flush()) {
    throw UsageError("cannot write to standard output");
  }
  return code;
}

}  // namespace

ExitCode area_command(const std::vector<std::string>& arguments, CatalogueMaker make_catalogue) {
  Options options{.arguments = arguments, .command = {arguments.front()}};
  return without_stale_outputs(options, [&] {
    return parse_options(options, make_catalogue) ? Session(options).run(make_catalogue, {}) : kExitPassed;
  });
}

ExitCode without_stale_outputs(const Options& options, const std::function<ExitCode()>& command) {
  const auto start = std::filesystem::file_time_type::clock::now();
  try {
    return command();
  } catch (const std::exception& error) {
    Paths inputs = options.input_files;
    inputs.insert(inputs.end(), {options.rerun_failed, options.resume ? options.journal : std::nullopt});
    const Paths outputs{options.journal, options.reports.junit, options.reports.html, options.khronos_results};
    const bool only_lists = options.list || options.list_tests || options.list_devices || options.dump_source;
    complain(
        formatted("{}\n{}", trimmed(error.what()), only_lists ? "" : retire_stale_outputs(outputs, inputs, start)));
    // To git, 2 would mean that the commit is bad.
    return !options.bisect                                    ? kExitCannotRun
           : dynamic_cast<const NoDriver*>(&error) != nullptr ? kExitUntestable
                                                              : kExitEndBisection;
  }
}

int program_main(int argc, const char* const* argv, CatalogueMaker make_catalogue, Command command) {
  try {
    return dispatch(argc, argv, make_catalogue, command);
  } catch (const Interrupted& interrupted) {
    die_of(interrupted);
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return kExitCannotRun;
}

}  // namespace gauntlet
