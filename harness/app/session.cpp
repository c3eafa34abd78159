#include "app/session.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <iostream>

#include "app/build_info.h"
#include "app/selection.h"
#include "base/error.h"
#include "base/text.h"
#include "report/baseline.h"
#include "report/console.h"
#include "report/journal.h"
#include "run/interrupt.h"
#include "run/supervisor.h"

namespace gauntlet {
namespace {

size_t terminal_columns() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) {
    return 0;
  }
  return size.ws_col != 0 ? size.ws_col : 80;
}

void print_names(const Catalogue& catalogue, std::span<const CaseId> selected, bool tests_only) {
  std::set<std::string_view> tests;
  for (const CaseId id : selected) {
    const Case one = catalogue.describe(id);
    if (!tests_only) {
      std::cout << one.name() << '\n';
    } else if (tests.insert(one.test).second) {
      std::cout << one.test << '\n';
    }
  }
}

RunHeader make_header(const Options& options, const DeviceFacts& device, size_t cases) {
  return {.suite_version = std::string(kSuiteVersion),
          .device = device.name,
          .platform = device.platform,
          .driver = device.driver_version,
          .opencl_version = device.version,
          .language = version_text(capabilities_of(device).highest_language()),
          .seed = options.seed,
          .level = std::string(name_of(options.query.level)),
          .cases = cases,
          .arguments = {options.arguments.begin() + 1, options.arguments.end()},
          .rerun = rerun_words(options)};
}

std::optional<JournalWriter> open_journal(const Options& options, const RunHeader& header) {
  if (!options.journal) {
    return std::nullopt;
  }
  if (std::error_code absent;
      options.baseline && std::filesystem::equivalent(*options.journal, *options.baseline, absent)) {
    throw UsageError("--journal would overwrite the baseline");
  }
  return JournalWriter(*options.journal, header);
}

ExitCode run_cases(std::span<const CaseId> selected, const Options& options, Supervisor& supervisor) {
  const Baseline baseline = options.baseline ? read_baseline(*options.baseline) : Baseline{};
  const DeviceFacts device = choose_device(supervisor.discover(), options.device);
  const RunHeader header = make_header(options, device, selected.size());
  std::optional<JournalWriter> journal = open_journal(options, header);
  Console console(std::cout, header, terminal_columns());
  const auto record = [&](std::span<Result> results) {
    for (Result& result : results) {
      if (const auto listed = baseline.find(result.name); listed != baseline.end()) {
        result.baseline = listed->second;
      }
    }
    if (journal) {
      journal->add(results);
    }
    console.add(results);
    return !options.fail_fast || console.tally().failures() == 0;
  };
  try {
    supervisor.run(selected,
                   {{device, options.seed, options.build_options}, options.jobs, options.isolate, options.strict},
                   record);
  } catch (const Interrupted&) {
    console.finish();
    throw;
  }
  console.finish();
  const Tally& tally = console.tally();
  return tally.failures() != 0 || (options.fail_on_skip && tally.is_all_skipped()) ? kExitFailed : kExitPassed;
}

}  // namespace

ExitCode run_session(const Catalogue& catalogue, const Options& options) {
  Supervisor supervisor(catalogue, {std::chrono::duration<double>(options.timeout_seconds), options.verbose});
  if (options.list_devices) {
    const Inventory inventory = supervisor.discover();
    require_a_device(inventory);
    std::cout << inventory_text(inventory);
    return kExitPassed;
  }
  const std::vector<CaseId> selected = select_or_explain(catalogue, options.query);
  if (options.list || options.list_tests) {
    print_names(catalogue, selected, options.list_tests);
    return kExitPassed;
  }
  catch_interrupts();
  return run_cases(selected, options, supervisor);
}

}  // namespace gauntlet
