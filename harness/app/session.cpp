#include "app/session.h"

#include <iostream>
#include <unordered_set>

#include "app/build_info.h"
#include "app/debug.h"
#include "app/recorder.h"
#include "app/reproducers.h"
#include "app/selection.h"
#include "base/error.h"
#include "base/text.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "report/journal.h"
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

Outlook outlook_of(const Case& one, Status status, const Baseline& baseline) {
  if (status != Status::fail) {
    return status == Status::crash ? Outlook::crash : Outlook::timeout;
  }
  const auto way = baseline.ways.find(one.name());
  const bool is_refused = way != baseline.ways.end() && way->second.kind == kRefusedSource;
  // A program from outside is refused whole, so its cases gain nothing by parting.
  return is_refused && one.build.given_program == 0 ? Outlook::refusal : Outlook::wrong_result;
}

std::map<CaseId, Outlook> outlooks_of(const Catalogue& catalogue, const Baseline& baseline) {
  Query query;
  std::ranges::transform(baseline.statuses, std::back_inserter(query.patterns),
                         [](const auto& entry) { return entry.first; });
  std::map<CaseId, Outlook> known;
  for (const CaseId id : query.patterns.empty() ? std::vector<CaseId>() : select_cases(catalogue, query).cases) {
    if (const auto entry = baseline.statuses.find(catalogue.describe(id).name()); entry != baseline.statuses.end()) {
      known[id] = outlook_of(catalogue.describe(id), entry->second, baseline);
    }
  }
  return known;
}

std::string left_out_text(const Catalogue& catalogue, std::span<const CaseId> selected, std::span<const CaseId> left,
                          const Capabilities& caps) {
  constexpr size_t kLongestList = 400;
  std::set<std::string> untouched;
  for (const CaseId id : left) {
    untouched.emplace(catalogue.outline(id).test);
  }
  const size_t tests = untouched.size();
  for (const CaseId id : selected) {
    if (!std::ranges::binary_search(left, id) && !skip_reason(catalogue.describe(id), caps)) {
      untouched.erase(std::string(catalogue.outline(id).test));
    }
  }
  return formatted("The budget is spent. It leaves out {} of {}{}{}. With --journal, --resume runs them later.",
                   counted(left.size(), "case"), counted(tests, "test"),
                   untouched.empty() ? "" : formatted(", and all of these {}: ", untouched.size()),
                   capped(join(std::vector(untouched.begin(), untouched.end()), " "), kLongestList));
}

}  // namespace

ExitCode exit_code_of(const Tally& tally, uint64_t cases, const Options& options) {
  const bool is_skipped = cases != 0 && tally.is_all_skipped();  // A shard may have no case.
  const bool has_only_errors = tally.failures() != 0 && tally.failures() == tally.count(Status::error);
  if (options.bisect && (is_skipped || has_only_errors)) {
    return kExitUntestable;
  }
  // A driver that hangs on everything must not pass a gate that has a budget.
  const bool had_to_run = options.fail_on_skip || tally.skip_reasons.contains(kBudgetSkip);
  return tally.failures() != 0 || tally.total < cases || (had_to_run && is_skipped) ? kExitFailed : kExitPassed;
}

Session::Session(Options options, std::ostream& out)
    : options_(std::move(options)), out_(out), gate_(options_.gate), supervisor_(worker_options(options_)) {}

ExitCode Session::run(CatalogueMaker make_catalogue, const CatalogueSpec& spec) {
  if (options_.list_devices) {
    const Inventory inventory = supervisor_.discover();
    require_a_device(inventory);
    out_ << inventory_text(inventory);
    return kExitPassed;
  }
  const bool lists = options_.list || options_.list_tests;
  if (!lists && !options_.dump_source && !options_.debug) {
    supervisor_.prepare(spec);
  }
  const Catalogue catalogue = make_catalogue(spec);
  complete_query(catalogue, options_);
  std::vector<CaseId> selected = select_or_explain(catalogue, options_.query);
  if (!lists && options_.debug) {
    return debug_case(catalogue, selected, options_, run_options(catalogue));
  }
  if (!lists && !options_.dump_source) {
    return run_cases(catalogue, std::move(selected));
  }
  if (options_.shard.count > 1) {
    selected = shard_of(catalogue, selected, capabilities_of(find_device()), options_.shard);
  }
  if (lists) {
    print_names(catalogue, selected, options_.list_tests);
  } else {
    dump_source(catalogue, selected);
  }
  return kExitPassed;
}

void Session::start() {
  const ReportPaths& reports = options_.reports;
  Paths inputs = options_.gate.paths();
  inputs.insert(inputs.end(), options_.input_files.begin(), options_.input_files.end());
  inputs.insert(inputs.end(), {options_.case_list, options_.rerun_failed});
  refuse_overwriting({options_.journal, reports.junit, reports.html, reports.baseline, options_.khronos_results},
                     inputs);
  if (options_.reproducers) {
    make_folder(*options_.reproducers);
  }
  catch_interrupts();
  const DeviceFacts device = find_device();
  supervisor_.start(settings_for(options_, device), options_.jobs.value_or(default_jobs(device)));
  conditions_ = conditions_of(header(0, 0));
}

RunHeader Session::header(uint64_t cases, uint64_t selection) const {
  const DeviceFacts& device = supervisor_.settings().device;
  const spirv::Tools& tools = supervisor_.settings().spirv;
  return {.suite_version = std::string(kSuiteVersion),
          .device = device.name,
          .platform = device.platform,
          .driver = device.driver_version,
          .opencl_version = device.version,
          .language = version_text(capabilities_of(device).highest_language()),
          .seed = options_.seed,
          .level = std::string(name_of(options_.query.level)),
          .cases = cases,
          .arguments = {options_.arguments.begin() + 1, options_.arguments.end()},
          .rerun = rerun_words(options_, device),
          .build_options = options_.build_options,
          .isolate = options_.isolate,
          .strict = options_.strict,
          .selection = selection,
          .shard = options_.shard.index,
          .shards = options_.shard.count,
          .input_checksum = options_.input_checksum,
          .started = started_,
          .delivery = options_.delivery.value_or(kSourceDelivery),
          .spirv_compiler = tools.command.empty() ? tools.stamp.substr(0, tools.stamp.find('\n')) : tools.command};
}

RunOptions Session::run_options(const Catalogue& catalogue) const {
  const auto name_of_case = [&](CaseId id) { return catalogue.describe(id).name(); };
  const std::set<std::string> named(options_.query.patterns.begin(), options_.query.patterns.end());
  const auto ids_of = [&](const std::vector<std::string>& names) {
    return names.empty() ? std::vector<CaseId>() : select_cases(catalogue, {.patterns = names}).cases;
  };
  // A case that is named in full is a rerun, and has to meet the same code.
  Moves moves{[=](CaseId id) { return named.empty() || !named.contains(name_of_case(id)); },
              [known = outlooks_of(catalogue, gate_.baseline)](CaseId id) {
                return known.contains(id) ? known.at(id) : Outlook::pass;
              },
              options_.query.level == Level::quick};
  return {.isolate = options_.isolate,
          .strict = options_.strict,
          .is_rerun = options_.rerun_failed.has_value(),
          .is_listed_skip =
              [&](CaseId id) { return !gate_.skips.empty() && gate_.skips.matches(catalogue.describe(id).name()); },
          .is_expected = [&](const Result& result) { return !fails_the_run(judged(result)); },
          .moves = std::move(moves),
          .partners = ids_of(options_.partners)};
}

DeviceFacts Session::find_device() {
  return choose_device(narrowed(supervisor_.discover(), options_.device_wish), options_.device);
}

void Session::dump_source(const Catalogue& catalogue, std::span<const CaseId> selected) {
  if (options_.delivery == kSpirvDelivery) {
    throw UsageError("--dump-source writes source, so leave out --delivery spirv; --debug shows a case's module");
  }
  const bool has_device = !options_.device.empty() || !supervisor_.discover().devices.empty();
  const Settings settings{has_device ? find_device() : model_device(), options_.seed, options_.build_options};
  const std::filesystem::path folder = *options_.dump_source;
  make_folder(folder);
  const Plan plan = plan_run(catalogue, selected, settings.device, run_options(catalogue));
  std::string index;
  for (size_t number = 0; number < plan.batches.size(); ++number) {
    const Batch& batch = plan.batches[number];
    const Program program = assemble(catalogue, {batch}, settings);
    const std::string name = formatted("program{:04}.cl", number + 1);
    write_text(folder / name, program.source.text);
    for (const ProgramKernel& kernel : program.kernels) {
      for (const std::string& case_name : kernel.case_names) {
        index += formatted("{}\t{}\t{}\t{}\n", case_name, name, kernel.source.name, program.source.options);
      }
    }
  }
  write_text(folder / "index.txt", index);
  out_ << printable(formatted("Wrote {} to {}, as {} gets them. It would skip {}.\n",
                              counted(plan.batches.size(), "program"), folder.string(), settings.device.name,
                              counted(plan.skipped.size(), "case")));
}

std::vector<CaseId> Session::run_within_budget(const Catalogue& catalogue, std::vector<CaseId> cases,
                                               Recorder& recorder) {
  RunOptions run = run_options(catalogue);
  run.notice = [&](std::string_view line) { recorder.console().note(line); };
  std::optional<TimeLimit> limit;
  if (options_.budget_seconds) {
    limit.emplace(start_ + std::chrono::duration_cast<std::chrono::nanoseconds>(Seconds(*options_.budget_seconds)));
  }
  std::unordered_set<std::string> done;
  try {
    supervisor_.run(catalogue, cases, run, [&](std::span<Result> results) {
      for (Result& result : results) {
        result = judged(std::move(result));
        watcher_(result);
        if (limit) {
          done.insert(result.name);
        }
      }
      recorder.add(results);
      return !options_.fail_fast || recorder.console().tally().failures() == 0;
    });
    return {};
  } catch (const Interrupted& interrupted) {
    if (interrupted.signal != 0) {
      throw;
    }
  }
  std::erase_if(cases, [&](CaseId id) { return done.contains(catalogue.describe(id).name()); });
  return cases;
}

ExitCode Session::run_cases(const Catalogue& catalogue, std::vector<CaseId> selected) {
  start();
  supervisor_.wake(catalogue.spec(), selected.size() / options_.shard.count);
  report_unused_entries(catalogue, gate_);
  const uint64_t selection = selection_sum(catalogue, selected);
  if (options_.shard.count > 1) {
    selected = shard_of(catalogue, selected, capabilities_of(supervisor_.settings().device), options_.shard);
  }
  const Query& query = options_.query;
  RunHeader run_header = header(selected.size(), selection);
  run_header.takes_all_new_cases = catalogue.spec().kind == CatalogueSpec::Kind::areas && !options_.budget_seconds &&
                                   (query.newer_than || (query.patterns.empty() && query.aliases.empty()));
  Recorder recorder(options_, run_header, gate_, awaited_tests(catalogue, selected, query), out_);
  std::vector<CaseId> left = selected;
  if (!recorder.resumed().empty()) {
    std::erase_if(left, [&](CaseId id) { return recorder.resumed().contains(catalogue.describe(id).name()); });
  }
  try {
    if (left = run_within_budget(catalogue, std::move(left), recorder); !left.empty()) {
      std::vector<Result> results;
      results.reserve(left.size());
      for (const CaseId id : left) {
        results.push_back(judged({catalogue.describe(id).name(), Status::skip, kBudgetSkip}));
      }
      recorder.add(results);
      recorder.console().note(left_out_text(catalogue, selected, left, capabilities_of(supervisor_.settings().device)));
    }
    if (options_.reproducers) {
      write_reproducers(*this, catalogue, selected, recorder);
    }
  } catch (...) {
    recorder.finish();
    throw;
  }
  recorder.finish();
  return exit_code_of(recorder.console().tally(), selected.size(), options_);
}

}  // namespace gauntlet
