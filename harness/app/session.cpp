#include "app/session.h"

#include <iostream>

#include "app/build_info.h"
#include "app/selection.h"
#include "base/error.h"
#include "base/text.h"
#include "report/console.h"
#include "report/journal.h"
#include "run/interrupt.h"
#include "run/supervisor.h"

namespace gauntlet {
namespace {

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

uint64_t selection_sum(const Catalogue& catalogue, std::span<const CaseId> selected) {
  uint64_t sum = 0;
  for (const CaseId id : selected) {
    sum += selection_share(catalogue.describe(id).name());
  }
  return sum;
}

RunHeader make_header(const Options& options, const DeviceFacts& device, size_t cases, uint64_t selection) {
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
          .rerun = rerun_words(options, device),
          .build_options = options.build_options,
          .isolate = options.isolate,
          .strict = options.strict,
          .selection = selection,
          .shard = options.shard.index,
          .shards = options.shard.count};
}

TestVerdicts awaited_tests(const Catalogue& catalogue, std::span<const CaseId> selected, const Query& query) {
  std::vector<Alias> aliases = query.aliases;
  for (const std::string& pattern : query.patterns) {
    if (pattern.find_first_of("/*?[") == std::string::npos) {
      aliases.push_back({pattern, {pattern}});  // Named outright, a test has its verdict even if an alias covers it.
    }
  }
  TestVerdicts tests(aliases);
  for (const CaseId id : selected) {
    tests.expect(catalogue.describe(id).name());
  }
  return tests;
}

// Everything that a run's results go to.
class Recorder {
 public:
  Recorder(const Options& options, const RunHeader& header, const Gate& gate, TestVerdicts tests)
      : options_(options), console_(std::cout, header, terminal_columns(), std::move(tests)), files_(options.reports) {
    if (options.is_seed_random) {
      std::cout << formatted("Random seed: {}.\n", options.seed);
    }
    files_.begin(header);
    if (options.resume && options.journal && std::filesystem::exists(*options.journal) &&
        !std::filesystem::is_empty(*options.journal)) {
      resume(*options.journal, header, gate);
    } else if (options.journal) {
      journal_.emplace(*options.journal, header);
    }
    files_.save_draft();
    save_khronos_results();
  }

  const std::unordered_set<std::string>& resumed() const { return resumed_; }
  const Tally& tally() const { return console_.tally(); }

  void add(std::span<const Result> results) {
    if (journal_) {
      journal_->add(results);
    }
    console_.add(results);
    for (const Result& result : results) {
      files_.add(result);
    }
  }

  void finish() {
    files_.save();
    save_khronos_results();
    console_.finish();
  }

 private:
  void resume(const std::string& path, const RunHeader& header, const Gate& gate) {
    JournalReader earlier(path);
    require_same_conditions(header, earlier.header(), path);
    if (earlier.header().selection != header.selection || earlier.header().shard != header.shard ||
        earlier.header().cases != header.cases) {
      throw UsageError(
          formatted("{} is of another selection or shard: {}", path, join(earlier.header().arguments, " ")));
    }
    while (std::optional<Result> read = earlier.next()) {
      const Result result = gate.judged(std::move(*read));
      console_.recall(result);
      files_.add(result);
    }
    resumed_ = earlier.names();
    journal_.emplace(path, earlier);
  }

  void save_khronos_results() const {
    if (options_.khronos_results) {
      save_file(*options_.khronos_results, console_.tests().json(options_.arguments.front(), options_.flags));
    }
  }

  const Options& options_;
  Console console_;
  ReportFiles files_;
  std::optional<JournalWriter> journal_;
  std::unordered_set<std::string> resumed_;
};

DeviceFacts find_device(const Options& options, Supervisor& supervisor) {
  return choose_device(narrowed(supervisor.discover(), options.device_wish), options.device);
}

ExitCode run_cases(const Catalogue& catalogue, std::vector<CaseId> selected, const Options& options,
                   Supervisor& supervisor) {
  refuse_overwriting(
      {options.journal, options.reports.junit, options.reports.html, options.reports.baseline, options.khronos_results},
      {options.gate.baseline, options.gate.flakes, options.gate.skips, options.case_list, options.rerun_failed});
  const Gate gate(options.gate);
  report_unused_entries(catalogue, gate);
  const Settings settings{find_device(options, supervisor), options.seed, options.build_options};
  supervisor.check_build_options(settings);
  const uint64_t selection = selection_sum(catalogue, selected);
  if (options.shard.count > 1) {
    selected = shard_of(catalogue, selected, capabilities_of(settings.device), options.shard);
  }
  const RunHeader header = make_header(options, settings.device, selected.size(), selection);
  Recorder recorder(options, header, gate, awaited_tests(catalogue, selected, options.query));
  if (!recorder.resumed().empty()) {
    std::erase_if(selected, [&](CaseId id) { return recorder.resumed().contains(catalogue.describe(id).name()); });
  }
  const RunOptions run{
      .settings = settings,
      .jobs = options.jobs,
      .isolate = options.isolate,
      .strict = options.strict,
      .is_listed_skip =
          [&](CaseId id) { return !gate.skips.empty() && gate.skips.matches(catalogue.describe(id).name()); },
      .is_expected = [&](const Result& result) { return !fails_the_run(gate.judged(result)); }};
  try {
    supervisor.run(selected, run, [&](std::span<Result> results) {
      for (Result& result : results) {
        result = gate.judged(std::move(result));
      }
      recorder.add(results);
      return !options.fail_fast || recorder.tally().failures() == 0;
    });
  } catch (const Interrupted&) {
    recorder.finish();
    throw;
  }
  recorder.finish();
  return exit_code_of(recorder.tally(), header.cases, options);
}

}  // namespace

ExitCode exit_code_of(const Tally& tally, uint64_t cases, const Options& options) {
  const bool is_skipped = cases != 0 && tally.is_all_skipped();  // A shard may have no case.
  return tally.failures() != 0 || tally.total < cases || (options.fail_on_skip && is_skipped) ? kExitFailed
                                                                                              : kExitPassed;
}

ExitCode run_session(const Catalogue& catalogue, Options options) {
  Supervisor supervisor(catalogue, {std::chrono::duration<double>(options.timeout_seconds), options.verbose});
  if (options.list_devices) {
    const Inventory inventory = supervisor.discover();
    require_a_device(inventory);
    std::cout << inventory_text(inventory);
    return kExitPassed;
  }
  complete_query(catalogue, options);
  std::vector<CaseId> selected = select_or_explain(catalogue, options.query);
  if (options.list || options.list_tests) {
    if (options.shard.count > 1) {
      selected = shard_of(catalogue, selected, capabilities_of(find_device(options, supervisor)), options.shard);
    }
    print_names(catalogue, selected, options.list_tests);
    return kExitPassed;
  }
  catch_interrupts();
  return run_cases(catalogue, std::move(selected), options, supervisor);
}

}  // namespace gauntlet
