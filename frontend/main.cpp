#include "app/main.h"

#include <CLI/CLI.hpp>
#include <iostream>

#include "app/selection.h"
#include "app/session.h"
#include "base/error.h"
#include "base/text.h"
#include "families/piglit/load.h"
#include "frontend/benchmark.h"
#include "frontend/catalogues.h"
#include "frontend/hunt.h"
#include "frontend/journals.h"
#include "frontend/parts.h"
#include "reproduce/export.h"

namespace gauntlet {

namespace {

constexpr const char* kExamples = R"(Examples:
  clgauntlet run --level quick
  clgauntlet run 'add_sat/long*' --device NVIDIA
  clgauntlet run --baseline known.txt --shard 1/4 --journal 1.jsonl
  clgauntlet run mad_sat --reproducers bugs
  clgauntlet hunt --seconds 120 --reproducers bugs
  clgauntlet export cases 'vstore*'
  clgauntlet piglit cases
  clgauntlet merge 1.jsonl 2.jsonl 3.jsonl 4.jsonl --output run.jsonl
  clgauntlet report run.jsonl --junit run.xml --html run.html
  clgauntlet diff yesterday.jsonl run.jsonl
  source <(clgauntlet completion)
Exit code: 0 if nothing failed, 1 if something did, 2 if the command could not run.)";

// What the subcommands' options are parsed into.
struct Parsed {
  Options options;
  std::vector<std::string> paths;
  std::string output;
  HuntLimits limits;
};

// Each adds its options to its subcommand, and returns what it then does.
using Action = std::function<ExitCode()>;

Action run_command(CLI::App& app, Parsed& parsed) {
  add_session_options(app, parsed.options);
  return [&] { return Session(parsed.options).run(catalogue_of, {}); };
}

Action list_command(CLI::App& app, Parsed& parsed) {
  return [&, run = run_command(app, parsed)] {
    parsed.options.list = true;
    return run();
  };
}

Action devices_command(CLI::App& /*app*/, Parsed& /*parsed*/) {
  return [] { return Session({.list_devices = true}).run(catalogue_of, {}); };
}

Action hunt_command(CLI::App& app, Parsed& parsed) {
  app.option_defaults()->take_last();
  CLI::Option* seconds = add_number(app, "--seconds", parsed.limits.seconds, "How long to hunt (default: 60)")
                             ->check(CLI::Range(1, 1'000'000));
  CLI::Option* count = add_number(app, "--count", parsed.limits.count, "How many programs, from number 0")
                           ->check(CLI::Range(uint64_t{1}, kMostCases - 1))
                           ->excludes(seconds);
  app.add_option("programs", parsed.limits.names, "Programs to run again, such as hunt/seed1/42")
      ->take_all()
      ->type_name("")
      ->excludes(seconds, count);
  add_device_options(app, parsed.options);
  add_seed_option(app, parsed.options);
  add_record_options(app, parsed.options);
  add_report_options(app, parsed.options);
  return [&] {
    complete_options(app, parsed.options);
    parsed.options.command.back() = "hunt";
    return run_hunt(parsed.options, parsed.limits);
  };
}

Action piglit_command(CLI::App& app, Parsed& parsed) {
  add_session_options(app, parsed.options);
  for (const char* name : {"patterns", "--reproducers"}) {
    app.remove_option(app.get_option(name));
  }
  app.option_defaults()->group("Selection");
  app.add_option("paths", parsed.paths, ".cl and .program_test files, or folders of them")
      ->required()
      ->take_all()
      ->type_name("");
  app.add_option("--case", parsed.options.query.patterns, "Only this test, case or glob; may be repeated")
      ->allow_extra_args(false)
      ->take_all()
      ->excludes("--rerun-failed");
  return [&] {
    parsed.options.command.back() = "piglit";
    parsed.options.command.insert(parsed.options.command.end(), parsed.paths.begin(), parsed.paths.end());
    parsed.options.before_case_name = {"--case"};
    const std::vector<piglit::Loaded> files = piglit::load_files(parsed.paths);
    for (const piglit::Loaded& file : files) {
      parsed.options.input_files.insert(parsed.options.input_files.end(), {file.path, file.source_path});
    }
    parsed.options.input_checksum = piglit::checksum_of(files);
    return Session(parsed.options).run(catalogue_of, piglit::spec_of(files));
  };
}

Action export_command(CLI::App& app, Parsed& parsed) {
  app.add_option("folder", parsed.output, "Where the files go")->required()->type_name("DIR");
  add_pattern_options(app, parsed.options);
  add_seed_option(app, parsed.options);
  app.footer("With neither a pattern nor --level, it writes the quick level.");
  return [&] {
    Options& options = parsed.options;
    options.query.level =
        options.query.patterns.empty() && app.count("--level") == 0 ? Level::quick : options.query.level;
    const Catalogue catalogue = catalogue_of({});
    complete_query(catalogue, options);
    const ExportSummary summary =
        export_cases(catalogue, select_or_explain(catalogue, options.query), options.seed, parsed.output);
    for (const auto& [reason, count] : summary.left_out) {
      std::cout << formatted("Left out {}: the format cannot express {}.\n", counted(count, "case"), reason);
    }
    if (summary.cases == 0) {
      throw UsageError("no selected case can be exported");
    }
    std::cout << printable(formatted("Wrote {} in {} to {}.\n", counted(summary.cases, "case"),
                                     counted(summary.files, "file"), parsed.output));
    return kExitPassed;
  };
}

Action report_command(CLI::App& app, Parsed& parsed) {
  app.add_option("journals", parsed.paths, "With several, --html shows them side by side")->required();
  add_report_options(app, parsed.options);
  return [&] {
    parsed.options.input_files = {parsed.paths.begin(), parsed.paths.end()};
    return report_journals(parsed.paths, parsed.options);
  };
}

Action diff_command(CLI::App& app, Parsed& parsed) {
  app.add_option("journals", parsed.paths, "The earlier one, and the later one")->required()->expected(2);
  return [&] { return diff_journals(parsed.paths[0], parsed.paths[1]); };
}

Action merge_command(CLI::App& app, Parsed& parsed) {
  app.add_option("journals", parsed.paths, "In any order")->required();
  app.add_option("-o,--output", parsed.output, "The joined journal")->required()->type_name("FILE");
  return [&] {
    parsed.options.input_files = {parsed.paths.begin(), parsed.paths.end()};
    parsed.options.journal = parsed.output;
    merge_journals(parsed.paths, parsed.output);
    return kExitPassed;
  };
}

Action benchmark_command(CLI::App& app, Parsed& parsed) {
  app.add_option("rows", parsed.paths, "What to measure (default: all)")->check(CLI::IsMember(kBenchmarkRows));
  add_device_options(app, parsed.options);
  app.remove_option(app.get_option("--isolate"));
  app.add_option("--baseline", parsed.options.gate.baseline, "Known failures, which are then not run again")
      ->type_name("FILE");
  return [&] {
    complete_options(app, parsed.options);
    return run_benchmark(parsed.options, parsed.paths);
  };
}

Action completion_command(CLI::App& /*app*/, Parsed& /*parsed*/) {
  return [] {
    std::cout << frontend_script("completion.bash");
    return kExitPassed;
  };
}

struct Subcommand {
  const char* name;
  const char* help;
  Action (*set_up)(CLI::App&, Parsed&);
};

constexpr auto kSubcommands = std::to_array<Subcommand>({
    {"run", "Run cases of all areas", run_command},
    {"list", "Print the cases that `run` would select with the same options", list_command},
    {"devices", "Print the OpenCL devices", devices_command},
    {"hunt", "Run random programs, and reduce those that fail", hunt_command},
    {"piglit", "Run piglit's program tests", piglit_command},
    {"export", "Write cases as piglit's program tests; needs no device", export_command},
    {"report", "Show journals again, or write reports from them", report_command},
    {"diff", "Compare two journals; exit 1 on a regression", diff_command},
    {"merge", "Join the journals of a run's shards", merge_command},
    {"benchmark", "Measure the suite's speed against --isolate, with cold caches", benchmark_command},
    {"completion", "Print a completion script for bash", completion_command},
});

ExitCode command(const std::vector<std::string>& arguments, CatalogueMaker /*make_catalogue*/) {
  Parsed parsed{{.arguments = arguments, .command = {arguments.front(), "run"}}};
  CLI::App app("Checks an OpenCL driver against the specification.");
  app.footer(kExamples)->require_subcommand(0, 1);
  std::map<const CLI::App*, Action> actions;
  for (const Subcommand& row : kSubcommands) {
    CLI::App* subcommand = app.add_subcommand(row.name, row.help);
    actions[subcommand] = row.set_up(*subcommand, parsed);
  }
  return without_stale_outputs(parsed.options, [&] {
    if (!parse_command_line(app, arguments)) {
      return kExitPassed;
    }
    if (app.get_subcommands().empty()) {
      throw UsageError("a subcommand is needed\n" + app.help());
    }
    return actions.at(app.get_subcommands().front())();
  });
}

}  // namespace

}  // namespace gauntlet

int main(int argc, char** argv) {
  return gauntlet::program_main(argc, argv, gauntlet::catalogue_of, gauntlet::command);
}
